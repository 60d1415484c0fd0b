//! The list of messages. A test holds every catalogue to it.

use std::fmt::Display;

use super::{Words, template};

macro_rules! messages {
    ($($key:ident $(($($name:ident),+))?;)+) => {
        #[expect(non_camel_case_types, reason = "the variants are the catalogue's keys")]
        enum Slot { $($key),+ }

        #[cfg(test)]
        pub const KEYS: &[&str] = &[$(stringify!($key)),+];

        #[cfg(test)]
        pub const PLACEHOLDERS: &[&[&str]] = &[$(&[$($(stringify!($name)),+)?]),+];

        impl Words { $(method!($key $($($name)+)?);)+ }
    };
}

macro_rules! method {
    ($key:ident) => {
        pub fn $key(&self) -> &str {
            self.templates[Slot::$key as usize]
        }
    };
    ($key:ident $($name:ident)+) => {
        pub fn $key(&self, $($name: impl Display),+) -> String {
            template::fill(self.templates[Slot::$key as usize], &[$((stringify!($name), &$name)),+])
        }
    };
}

messages! {
    // Menus
    tagline;
    menu_play;
    menu_continue;
    menu_difficulty;
    menu_daily;
    menu_statistics;
    menu_settings;
    menu_help;
    menu_quit;
    no_such_item(digit, digits);
    level_easy;
    level_normal;
    level_hard;
    level_expert;
    level_custom;
    default_mark;
    make_default;
    now_default(level, size);
    size_and_mines(rows, cols, mines);
    paused;
    resume;
    main_menu;
    retry_title;
    retry_yes;
    retry_no;
    suspended;
    too_small(width, height);

    // The custom form
    custom_title;
    rows;
    columns;
    mines;
    range(max);
    density(percent);
    out_of_range(name, max);
    single_cell;

    // The board
    time;
    row_and_column(row, col);
    at_row_and_column(row, col);
    tool;
    tool_reveal;
    tool_flag;
    tool_doubt;
    cleared;
    first_is_safe;
    start_is_safe(place);
    given_board;
    won(seconds);
    won_banner;
    lost;
    lost_banner;
    go_to_prompt(rows, cols);
    go_to_form(rows, cols);
    off_board(rows, cols);
    game_is_over;
    chord_needs_number;
    already_open;
    cell_is_flagged;
    wrong_flag_count(number, flags);
    not_all_mines(number, covered);
    nothing_around;
    no_frontier;
    unknown_key(line, key, nearest);
    key_belongs_under(line, key, table);
    key_belongs_on_top(line, key);
    more_warnings(count);

    // Settings
    setting_default_level;
    setting_language;
    setting_theme;
    setting_glyphs;
    setting_color;
    setting_mouse;
    setting_first_reveal;
    setting_no_guess;
    setting_doubt_on_right_click;
    setting_click_to_chord;
    setting_flag_chord;
    setting_wrap_cursor;
    setting_cursor_follows_pointer;
    setting_show_clock;
    about_default_level;
    about_language;
    about_theme;
    about_glyphs;
    about_color;
    about_mouse;
    about_first_reveal;
    about_no_guess;
    about_doubt_on_right_click;
    about_click_to_chord;
    about_flag_chord;
    about_wrap_cursor;
    about_cursor_follows_pointer;
    about_show_clock;
    about_keys;
    value_on;
    value_off;
    value_auto;
    value_last;
    value_english;
    value_chinese;
    value_unicode;
    value_ascii;
    value_true_color;
    value_256;
    value_16;
    value_none;
    value_opening;
    value_safe;
    theme_dark;
    theme_light;
    theme_classic;
    theme_colorblind;
    theme_mono;
    theme_skipped(name);
    settings_not_saved(cause);
    fault_no_home;
    fault_read_only;
    fault_disk_full;
    fault_malformed(line);
    rebind_prompt;
    rebind_add;
    rebind_replace;
    rebind_clear;
    rebind_default;
    rebind_taken(key, action);
    rebind_impossible;

    // Actions
    action_left;
    action_down;
    action_up;
    action_right;
    action_five(direction);
    action_edge(direction);
    action_next;
    action_previous;
    action_go_to;
    action_chord;
    action_tool;
    action_new_board;
    action_retry;
    action_hint;
    action_odds;
    action_undo;
    action_review;

    // The key line
    key_reveal;
    key_flag;
    key_doubt;
    key_hint;
    key_odds;
    key_undo;
    key_review;
    key_share;
    key_select;
    key_play;
    key_guess;
    key_play_on;
    key_no_guess;
    key_levels;
    key_pause;
    key_menu;
    key_help;
    key_quit;
    key_again;
    key_retry;
    key_choose;
    key_change;
    key_back;
    key_default;
    key_go;
    key_scroll_up;
    key_scroll_down;

    // Help
    help_rules_title;
    help_rules;
    help_picture;
    help_keys_title;
    help_mouse_title;
    help_left;
    help_left_does;
    help_right;
    help_right_does;
    help_middle;
    help_middle_does;
    help_wheel;
    help_wheel_does;
    arrows;
    help_move;
    help_move_far;
    help_row_ends;
    help_column_ends;
    help_next;
    help_go_to;
    help_reveal;
    help_flag;
    help_doubt;
    help_chord;
    help_hint;
    help_odds;
    help_undo;
    help_review;
    help_share;
    help_viewer_play;
    help_viewer_step;
    help_viewer_speed;
    help_viewer_seek;
    help_viewer_guesses;
    help_viewer_play_on;
    help_tool;
    help_levels;
    help_new_board;
    help_retry;
    help_pause;
    help_help;
    help_menu;
    help_quit;
    help_terms_title;
    help_bbbv;
    help_efficiency;
    help_unranked;
    help_classic;

    // Dealing and solving
    kind_classic;
    kind_no_guess;
    kind_safe_start;
    dealing(percent);
    thinking(percent);
    cancelled;
    no_board_title;
    deal_classic;
    no_room_for_opening(mines);
    none_found;
    nothing_to_solve;

    // Odds
    estimated_percent(percent);
    odds_legend;
    odds_safe(place);
    odds_mine(place);
    odds_risk(place, risk);
    odds_are_exact;
    odds_are_estimates;

    // Hints
    hint_clues(key);
    hint_count(key);
    hint_safest(key);
    flag_is_wrong(place);
    no_safe_cell;
    no_safe_cell_found;
    safest(place, risk);
    only_mines_left;
    page_mark(page, pages, key);

    // Proofs
    between_sentences;
    between_items;
    both(first, last);
    clue_at(number, place);
    its_other_cells(count);
    these_numbers(count);
    numbers_at(count, places);
    are_mines(cells, count);
    all_are_mines;
    step_all_found(total);
    are_safe(cells, count);
    would_be_mines(cells, count);
    all_would_be_mines;
    would_be_safe(cells);
    so_many_cells(count);
    step_would_satisfy(clue, count, safe);
    step_accounted_sum(left, clues, sum, cell);
    odds_legend_tenths;
    odds_elsewhere(risk);
    cell_is_safe(row, col);
    step_all_mines(clue, count, mines);
    step_rest_are_mines(clue, count, mines);
    step_blank(place, safe);
    step_satisfied(clue, count, safe);
    step_pattern(name);
    step_all_shared(giver, taker, shared);
    step_some_shared(giver, taker, own, shared);
    step_fills(clue, safe);
    step_fills_with_known(clue, known, safe);
    step_and_mines(mines);
    step_no_more(clue, mines);
    step_no_more_with_known(clue, known, mines);
    step_suppose(cell);
    step_too_many(clue, count);
    step_too_few(clue, count);
    step_overflow(clue);
    step_overflow_with_known(clue, known);
    so_it_is_safe(cell);
    step_arrangements(clues, cell);
    step_mines_found(found, total);
    step_none_left;
    step_accounted_for(left, clues, cell);
    step_would_need(cell, clues, needed, left);
    step_would_hold(cell, clues, room, left);
    step_would_miss(cell, clues, left);
    step_whole_board(cell);

    // Results
    won_best(seconds);
    best_banner;
    best;
    unranked;
    not_saved;
    you_missed;
    solved_share;
    bbbv;
    speed;
    clicks;
    efficiency;
    seconds(seconds);
    outcome_won;
    outcome_lost;
    outcome_abandoned;
    difficulty(bbbv, openings, islands);
    click_kinds(left, right, chord);
    lost_at(place);
    boom;
    bad_luck;
    verdict_mistake;
    verdict_needless(risk);
    verdict_forced(risk);
    verdict_unsure(risk);
    safest_was(place, risk);
    try_no_guess(key);

    // Keeping games
    would_unrank(key);
    nothing_to_undo;
    playing_on;
    nothing_to_resume;
    game_not_saved(cause);
    game_skipped(count, files);

    // Review
    review_needs_result;
    judging(percent);
    still_judging;
    no_guesses;
    guess_count(count);
    guess_number(number, count, place);

    // Statistics
    board;
    reading_history;
    no_games_yet;
    games_skipped(count);
    about_statistics;
    older_games;
    newest_games;
    ranked_games;
    wins;
    streak;
    best_streak;
    best_times;
    best_speed;
    no_wins_yet;
    latest_wins(count, fastest, slowest);
    just_now;
    minutes_ago(count);
    hours_ago(count);
    days_ago(count);

    // Sharing
    share_title;
    share_note;
    share_selecting;
    share_too_long;
    share_needs_result;
    paste_a_code;
    not_a_code;
    code_wrong_length(found, expected);
    code_damaged;
    verdict_may_not_apply;
}
