/* What a live table and a replay both show: the scene, the log and the help. */
#ifndef FELT_TUI_TABLE_SCENE_H
#define FELT_TUI_TABLE_SCENE_H

#include "view.h"

/* The board and the caption. */
void draw_felt(const View *view, const Scene *scene, const Frame *frame);

Phrase scene_title(const View *view, const Scene *scene);

/* The title, the board and the caption, and the view's own part of the panel. */
Panel draw_scene(const View *view, const Scene *scene, const Frame *frame);

/* The view's headline, or else the latest events. */
Phrase scene_news(const View *view, const Scene *scene, int32_t width);

void open_log(App *app, const View *view, const Scene *scene);

/* The hotkeys of these places, less those for which the view has nothing. `view` may be NULL. */
Bindings view_hotkeys(const View *view, uint32_t places);

/* The rules and the keys. A NULL view gives the help of the lobby. */
void open_help(App *app, const View *view, const Setup *setup, uint32_t places);

#endif
