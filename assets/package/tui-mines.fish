# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_tui_mines_global_optspecs
    string join \n level= rows= cols= mines= kind= no-guess classic seed= board= daily resume config= lang= theme= glyphs= tiles= no-mouse h/help V/version
end

function __fish_tui_mines_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_tui_mines_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_tui_mines_using_subcommand
    set -l cmd (__fish_tui_mines_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c tui-mines -n "__fish_tui_mines_needs_command" -l level -d 'easy, normal, hard, expert, custom, or a level of the config' -r -f -a "easy\t''
normal\t''
hard\t''
expert\t''
custom\t''"
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l rows -d 'Rows, 1 to 255 [default: the level\'s]' -r
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l cols -d 'Columns, 1 to 255 [default: the level\'s]' -r
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l mines -d 'Mines, 1 to cells - 1 [default: the level\'s density]' -r
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l kind -d 'What a board promises. Gentle takes one clue at a time, tricky two, and evil three or more. No-luck forgives only forced guesses' -r -f -a "classic\t''
no-guess\t''
gentle\t''
tricky\t''
evil\t''
no-luck\t''"
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l seed -d 'Deal the first board as `generate --seed N` does' -r
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l board -d 'Play exactly this board: a file, a share code or a link' -r -F
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l no-guess -d 'Deal boards that logic can clear'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l classic -d 'Deal boards at random, which may need a guess'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l daily -d 'Play today\'s board, the same for everyone'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l resume -d 'Go on with the latest unfinished game'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -s V -l version -d 'Print version'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "learn" -d 'Take the course: from the rules, through the patterns, to guessing well'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "stats" -d 'Print the summary of the history, or of some files'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "replay" -d 'Open the report on a game, and its replay'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "study" -d 'Open a position to edit, and ask about any cell'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "info" -d 'Print the figures of games and boards'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "export" -d 'Write a game, or its board, in another format'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "generate" -d 'Print boards as text layouts'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "analyze" -d 'Print the odds of a mine under each covered cell of a position'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "simulate" -d 'Play classic boards as analyze --best advises, and print the win rate'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "config" -d 'Show, find or create the config file'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "completions" -d 'Print completions for a shell'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "man" -d 'Print the manual page'
complete -c tui-mines -n "__fish_tui_mines_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand learn" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand learn" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand learn" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand learn" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand learn" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand learn" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand learn" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -l review -d 'Add why the latest 100 games of each kind of board were lost'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -l json -d 'Print one JSON object, with every game'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand stats" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand replay" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand replay" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand replay" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand replay" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand replay" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand replay" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand replay" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -l mines -d 'The mines of the whole board, flagged or not; it overrides a header\'s count' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -l cut -d 'The sides at which the position is cut from a larger board: all, or some of top,bottom,left,right; the mine count is then not used' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand study" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -l review -d 'Add the report on each game: its guesses, pauses, wrong flags and wasted clicks'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -l json -d 'Print a JSON object a line'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand info" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -l format -d 'txt, code, link, mine, mbf or evf [default: OUT\'s extension, else code]' -r -f -a "txt\t''
code\t''
link\t''
mine\t''
mbf\t''
evf\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -l force -d 'Replace OUT if it exists'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand export" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l level -d 'easy, normal, hard, expert, custom, or a level of the config' -r -f -a "easy\t''
normal\t''
hard\t''
expert\t''
custom\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l rows -d 'Rows, 1 to 255 [default: the level\'s]' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l cols -d 'Columns, 1 to 255 [default: the level\'s]' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l mines -d 'Mines, 1 to cells - 1 [default: the level\'s density]' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l kind -d 'What a board promises. Gentle takes one clue at a time, tricky two, and evil three or more. No-luck forgives only forced guesses' -r -f -a "classic\t''
no-guess\t''
gentle\t''
tricky\t''
evil\t''
no-luck\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l start -d 'The first cell to reveal [default: the centre]' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l pattern -d 'Print drills of this pattern, as .mine positions' -r -f -a "one-clue\t''
1-1\t''
1-2\t''
1-2-1\t''
1-2-2-1\t''
reduction\t''
hole\t''
overlap\t''
three-clues\t''
chain\t''
mine-count\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l seed -d 'With the same size, kind and start, deal the same boards every time' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l count -d 'How many boards to print' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l no-guess -d 'Deal boards that logic can clear'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l classic -d 'Deal boards at random, which may need a guess'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand generate" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l cell -d 'Also tell what is known of this covered cell' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l mines -d 'The mines of the whole board, flagged or not; it overrides a header\'s count' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l cut -d 'The sides at which the position is cut from a larger board: all, or some of top,bottom,left,right; the mine count is then not used' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l json -d 'Print a JSON object a line'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l hint -d 'Also give a safe cell with its proof, or else the safest'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l best -d 'Also give the move that is likeliest to win the game'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand analyze" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l level -d 'easy, normal, hard, expert, custom, or a level of the config' -r -f -a "easy\t''
normal\t''
hard\t''
expert\t''
custom\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l rows -d 'Rows, 1 to 255 [default: the level\'s]' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l cols -d 'Columns, 1 to 255 [default: the level\'s]' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l mines -d 'Mines, 1 to cells - 1 [default: the level\'s density]' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l start -d 'The first cell to reveal [default: the centre]' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l seed -d 'Play the boards that generate --classic deals from this seed' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l count -d 'How many games to play' -r
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l json -d 'Print a JSON object'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand simulate" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -f -a "show" -d 'Print the settings in force, as TOML'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -f -a "path" -d 'Print the config file\'s path'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -f -a "init" -d 'Write a config file with every setting commented out'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and not __fish_seen_subcommand_from show path init help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from show" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from show" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from show" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from show" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from show" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from show" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from path" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from path" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from path" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from path" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from path" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from path" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from path" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from init" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from init" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from init" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from init" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from init" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from init" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from init" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from help" -f -a "show" -d 'Print the settings in force, as TOML'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from help" -f -a "path" -d 'Print the config file\'s path'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from help" -f -a "init" -d 'Write a config file with every setting commented out'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand config; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand completions" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand completions" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand completions" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand completions" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand completions" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand completions" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand completions" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand man" -l config -d 'Use this config file' -r -F
complete -c tui-mines -n "__fish_tui_mines_using_subcommand man" -l lang -d 'The language of the game' -r -f -a "auto\t''
en\t''
zh-CN\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand man" -l theme -d 'dark, light, classic, colorblind, mono, or a file in themes/ beside the config' -r -f -a "auto\t''
dark\t''
light\t''
classic\t''
colorblind\t''
mono\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand man" -l glyphs -d 'The characters to draw with' -r -f -a "auto\t''
unicode\t''
ascii\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand man" -l tiles -d 'How the board is drawn; pictures need kitty or Ghostty' -r -f -a "auto\t''
text\t''
pictures\t''"
complete -c tui-mines -n "__fish_tui_mines_using_subcommand man" -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand man" -s h -l help -d 'Print help'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "learn" -d 'Take the course: from the rules, through the patterns, to guessing well'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "stats" -d 'Print the summary of the history, or of some files'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "replay" -d 'Open the report on a game, and its replay'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "study" -d 'Open a position to edit, and ask about any cell'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "info" -d 'Print the figures of games and boards'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "export" -d 'Write a game, or its board, in another format'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "generate" -d 'Print boards as text layouts'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "analyze" -d 'Print the odds of a mine under each covered cell of a position'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "simulate" -d 'Play classic boards as analyze --best advises, and print the win rate'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "config" -d 'Show, find or create the config file'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "completions" -d 'Print completions for a shell'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "man" -d 'Print the manual page'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and not __fish_seen_subcommand_from learn stats replay study info export generate analyze simulate config completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and __fish_seen_subcommand_from config" -f -a "show" -d 'Print the settings in force, as TOML'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and __fish_seen_subcommand_from config" -f -a "path" -d 'Print the config file\'s path'
complete -c tui-mines -n "__fish_tui_mines_using_subcommand help; and __fish_seen_subcommand_from config" -f -a "init" -d 'Write a config file with every setting commented out'
