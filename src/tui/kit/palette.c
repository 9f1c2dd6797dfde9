#include "palette.h"

#include "curses_api.h"
#include "themes.h"

void palette_start(Palette *palette, const Preferences *preferences)
{
    *palette = (Palette){0};
    if (!preferences->color || !has_colors() || start_color() != OK || COLORS < 8)
        return;
    const bool has_own = use_default_colors() == OK;
    const Theme theme =
        preferences->theme == THEME_TERMINAL && !has_own ? THEME_FELT : preferences->theme;
    /* Direct-colour terminals number their colours in another way, but keep the first eight. */
    palette->colors = COLORS == 256 ? 256 : 8;
    palette->own_background = theme == THEME_TERMINAL;
    for (Tone tone = 0; tone < TONE_COUNT; tone++)
        palette->numbers[tone] = theme_color(theme, tone, palette->colors);
}

static int16_t pair_for(Palette *palette, Tone ink, Tone paper)
{
    /* Tones of one colour share a pair: eight-colour terminals have only 64. */
    for (Tone i = 0; i < TONE_COUNT; i++)
        for (Tone p = 0; p < TONE_COUNT; p++)
            if (palette->pairs[i][p] != 0 && palette->numbers[i] == palette->numbers[ink] &&
                palette->numbers[p] == palette->numbers[paper])
                return palette->pairs[i][p];
    if (palette->pair_count + 1 >= COLOR_PAIRS)
        return 0;
    init_pair(++palette->pair_count, palette->numbers[ink], palette->numbers[paper]);
    return palette->pair_count;
}

Style palette_style(Palette *palette, Tone ink, Tone paper)
{
    if (palette->colors == 0)
        return (Style){(tone_is_bold(ink) ? A_BOLD : 0) | (paper == TONE_FOCUS ? A_REVERSE : 0), 0};
    if (paper == TONE_FOCUS && ink >= TONE_TEXT)
        ink = TONE_BLACK; /* Nothing else can be read on the highlight. */
    if (palette->pairs[ink][paper] == 0)
        palette->pairs[ink][paper] = pair_for(palette, ink, paper);
    /* Leaving bold resets and resends every colour, so where colour can stress a thing, it does. */
    const bool bold = palette->colors == 256 ? ink == TONE_STRONG : tone_is_bold(ink);
    return (Style){bold ? A_BOLD : 0, palette->pairs[ink][paper]};
}
