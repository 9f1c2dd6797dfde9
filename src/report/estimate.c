#include "felt/report/estimate.h"

#include <math.h>

Estimate estimate_from(Estimate estimate, double samples)
{
    enum { FEWEST_SAMPLES = 30 };
    estimate.error = samples >= FEWEST_SAMPLES ? estimate.error : (double)NAN;
    return estimate;
}

Estimate estimate_of_mean(Sample sample)
{
    const double mean = sample.sum / sample.count;
    const double variance = fmax(sample.squares - mean * sample.sum, 0) / (sample.count - 1);
    return estimate_from((Estimate){mean, .error = sqrt(variance / sample.count)}, sample.count);
}

/* The margin reaches the far end of Wilson's interval, so that a share of 0 is not taken as sure.
 */
Estimate estimate_of_share(double share, double samples)
{
    const double extra = MARGIN_ERRORS * MARGIN_ERRORS;
    const double shift = MARGIN_ERRORS * fabs(share - 0.5);
    return (Estimate){share, .error = (shift + sqrt(samples * share * (1 - share) + extra / 4)) /
                                      (samples + extra)};
}

Estimate estimate_scaled(Estimate estimate, double factor)
{
    return (Estimate){estimate.value * factor, estimate.error * factor, estimate.never_gains};
}

Conclusion estimate_conclusion(Estimate gain)
{
    const double margin = estimate_margin(gain);
    return gain.value <= -margin                       ? SHOWS_LOSS
           : gain.value >= margin && !gain.never_gains ? SHOWS_GAIN
                                                       : SHOWS_NEITHER;
}

Phrase dollars_text(double cents, bool with_sign)
{
    if (!(fabs(cents) < (double)INT64_MAX / 2))
        return phrase("-");
    const Money rounded =
        fabs(cents) >= 1000 * DOLLAR ? llround(cents / DOLLAR) * DOLLAR : llround(cents);
    return with_sign ? money_signed(rounded) : money_text(rounded);
}

static Phrase margin_dollars(Estimate cents)
{
    return dollars_text(ceil(estimate_margin(cents)), false);
}

Phrase gain_cell(Estimate gain)
{
    return gain.never_gains && gain.value > 0 ? phrase("%s", C_("a figure", "unclear"))
                                              : dollars_text(gain.value, true);
}

Phrase margin_cell(Estimate cents)
{
    return cents.error == 0 ? phrase_empty()
                            : phrase("±%s", isnan(cents.error) ? "?" : margin_dollars(cents).text);
}

static Phrase give_or_take(Estimate estimate, const char *margin)
{
    return isnan(estimate.error) ? phrase("%s", _("with an unknown margin"))
                                 : phrase(_("give or take %s"), margin);
}

static Phrase with_margin(Estimate estimate, const char *value, const char *margin)
{
    return estimate.error == 0 ? phrase("%s", value)
                               : phrase(C_("a figure and its margin", "%1$s (%2$s)"), value,
                                        give_or_take(estimate, margin).text);
}

Phrase margin_words(Estimate cents)
{
    return give_or_take(cents, margin_dollars(cents).text);
}

Phrase dollars_words(Estimate cents)
{
    return with_margin(cents, dollars_text(fabs(cents.value), false).text,
                       margin_dollars(cents).text);
}

Phrase figure_words(Estimate figure, const char *form)
{
    return with_margin(figure, phrase(form, figure.value).text,
                       phrase(form, estimate_margin(figure)).text);
}

Phrase share_words(Estimate share)
{
    Estimate percent = estimate_scaled(share, 100);
    percent.error = fmax(percent.error, 0.01 / MARGIN_ERRORS); /* Never "give or take 0.00%". */
    return figure_words(percent, estimate_margin(percent) < 1 ? "%.2f%%" : "%.1f%%");
}

/* N_() sentences. The name is the last argument, so that they may leave it out. */
typedef struct ClaimWording {
    const char *loses;
    const char *wins;
    const char *between;
    const char *unknown;
} ClaimWording;

/* In words, since speech drops the minus of "-$5". */
static Phrase bound_words(double cents)
{
    return cents == 0 ? phrase("%s", C_("no gain or loss", "nothing"))
                      : phrase(cents < 0 ? _("a loss of %s") : _("a gain of %s"),
                               dollars_text(ceil(fabs(cents)), false).text);
}

static Phrase claim(const ClaimWording *claims, Estimate gain, const char *name)
{
    const Conclusion shown = estimate_conclusion(gain);
    const double low = gain.value - estimate_margin(gain);
    const double high = gain.never_gains ? 0 : gain.value + estimate_margin(gain);
    if (shown != SHOWS_NEITHER)
        return phrase(_(shown == SHOWS_GAIN ? claims->wins : claims->loses),
                      dollars_words(gain).text, name);
    return low < 0 ? phrase(_(claims->between), bound_words(low).text, bound_words(high).text, name)
                   : phrase(_(claims->unknown), name);
}

Phrase hour_claim(Estimate gain, const char *name)
{
    static const ClaimWording claims = {
        N_("%2$s loses %1$s an hour."), N_("%2$s wins %1$s an hour."),
        N_("For %3$s, an hour comes to between %1$s and %2$s."),
        N_("For %s, this sample is too small to say what an hour comes to.")};
    return claim(&claims, gain, name);
}

Phrase visit_claim(Estimate gain, const char *name)
{
    static const ClaimWording claims = {
        N_("%2$s loses %1$s a visit."), N_("%2$s wins %1$s a visit."),
        N_("For %3$s, the average visit comes to between %1$s and %2$s."),
        N_("For %s, this sample is too small to say what the average visit comes to.")};
    return claim(&claims, gain, name);
}

Phrase edge_claim(Estimate edge)
{
    static const ClaimWording claims = {
        N_("You lose %s in every $100 bet."), N_("You win %s in every $100 bet."),
        N_("Every $100 bet comes to between %1$s and %2$s: this sample is too small to say more."),
        N_("This sample is too small to say what every $100 bet comes to.")};
    return claim(&claims, estimate_scaled(edge, 100 * DOLLAR), "");
}
