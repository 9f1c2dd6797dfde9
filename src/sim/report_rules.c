/* The part of the reports that is about a system's rules. */
#include "findings.h"

#include "felt/base/columns.h"
#include "felt/base/text.h"

#include <math.h>

enum { RULE_COLUMNS = 52 };

typedef struct Flaw {
    const char *token;
    const char *form; /* An N_() sentence, with a %d for the line. */
} Flaw;

typedef struct RuleUses {
    RuleUse at[MOST_RULES];
    int32_t count;
} RuleUses;

static RuleUses uses_of(const Findings *findings, int32_t system)
{
    const Run *const run = findings->run;
    RuleUses uses = {0};
    if (findings->at[system].script != NULL)
        uses.count = run->game->simulation->rule_uses(run->at[system].prepared,
                                                      findings->at[system].counters, uses.at);
    return uses;
}

/* NULL if it has none. */
static const Flaw *flaw_of(const RuleUse *use)
{
    enum { FIRINGS_TO_AN_ADDITION = 10 };
    static const Flaw idle = {"never-fired", N_("Line %d never fired in this run.")};
    static const Flaw refused = {
        "always-refused",
        N_("Line %d was always refused: check its amount, and when that bet may be made.")};
    static const Flaw adding = {
        "keeps-adding",
        N_("Line %d keeps adding to a bet that is up. To hold a bet at one amount, say 'make'.")};
    if (use->fired == 0)
        return &idle;
    if (use->calls > 0 && use->refused == use->fired * use->calls)
        return &refused;
    return use->added * FIRINGS_TO_AN_ADDITION > use->fired ? &adding : NULL;
}

static Phrase flaw_text(const RuleUse *use)
{
    const Flaw *const flaw = flaw_of(use);
    return flaw != NULL ? phrase(_(flaw->form), use->line) : phrase_empty();
}

Phrase rules_first_flaw(const Findings *findings, int32_t system)
{
    const RuleUses uses = uses_of(findings, system);
    for (const RuleUse *use = uses.at; use < uses.at + uses.count; use++)
        if (flaw_of(use) != NULL)
            return flaw_text(use);
    return phrase_empty();
}

void report_flaws(const Findings *findings, Buffer *out)
{
    const size_t start = out->length;
    for (int32_t system = 0; system < findings->run->count; system++) {
        const RuleUses uses = uses_of(findings, system);
        for (const RuleUse *use = uses.at; use < uses.at + uses.count; use++)
            if (flaw_of(use) != NULL)
                report_about(findings, system, flaw_text(use).text, out);
    }
    buffer_add(out, "%s", out->length > start ? "\n" : "");
}

/* So that a rule which is very rare is not shown as never. */
static Phrase rate_text(int64_t times, double rolls, bool is_spoken)
{
    const double rate = 100 * (double)times / fmax(rolls, 1);
    return times == 0    ? phrase("0")
           : rate < 0.01 ? phrase("%s", is_spoken ? _("under 0.01") : "<0.01")
                         : phrase("%.2f", rate);
}

void report_rules(const Findings *findings, int32_t system, Buffer *out)
{
    const Run *const run = findings->run;
    const Finding *const finding = &findings->at[system];
    const RuleUses uses = uses_of(findings, system);
    Columns table = {.widths = {6, 8, 5, -1}};
    buffer_add(out, "\n%s\n", _("Its rules, in every 100 rolls of this run:"));
    if (!run->options->plain)
        buffer_add(&table.rows, "%s\t%s\t%s\n", C_("column", "fired"), C_("column", "refused"),
                   C_("column", "line"));
    for (const RuleUse *use = uses.at; use < uses.at + uses.count; use++) {
        const Phrase fired =
            rate_text(use->fired, finding->sums.moments.rounds, run->options->plain);
        const Phrase refusals =
            rate_text(use->refused, finding->sums.moments.rounds, run->options->plain);
        if (run->options->plain)
            buffer_line(out, _("Line %1$d fired %2$s times, and had %3$s calls refused."),
                        use->line, fired.text, refusals.text);
        else
            buffer_add(
                &table.rows, "%s\t%s\t%d\t %s\n", fired.text, refusals.text, use->line,
                text_clipped(script_line(finding->script, use->line).text, RULE_COLUMNS).text);
    }
    columns_finish(&table, out);
}

void report_rules_json(const Findings *findings, int32_t system, Json *json)
{
    const RuleUses uses = uses_of(findings, system);
    json_array(json, "rules");
    for (const RuleUse *use = uses.at; use < uses.at + uses.count; use++) {
        json_object(json, NULL);
        json_integer(json, "line", use->line);
        json_integer(json, "fired", use->fired);
        json_integer(json, "refused", use->refused);
        json_integer(json, "added", use->added);
        if (flaw_of(use) != NULL)
            json_string(json, "flaw", flaw_of(use)->token);
        json_object_end(json);
    }
    json_array_end(json);
}
