# Completion of thoughtline for fish.
function __thoughtline_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    set -e words[1]
    set -l candidates ($program __complete $words "$typed" 2>/dev/null)
    set -l value (string replace -r -- '^--[^=]*=' '' "$typed")
    switch "$candidates[1]"
        case :files
            set candidates (__fish_complete_path "$value")
        case :directories
            set candidates (__fish_complete_directories "$value")
    end
    set -l flag (string match -r -- '^--[^=]*=' "$typed")
    string join \n -- "$flag"$candidates
end
complete -c thoughtline -f -a '(__thoughtline_complete)'
