# Completion of thoughtline for bash. Its arguments are the program and the word so far.
_thoughtline() {
  local words=("${COMP_WORDS[@]:1:COMP_CWORD-1}") candidate
  COMPREPLY=()
  # Bash 3 has no compopt, and offers files wherever there is nothing else.
  compopt +o default 2>/dev/null
  while IFS=$'\t' read -r candidate _; do
    case $candidate in
      :files) compopt -o default 2>/dev/null ;;
      :directories) compopt -o dirnames 2>/dev/null ;;
      *) COMPREPLY+=("$candidate") ;;
    esac
  done < <("${1/#\~/$HOME}" __complete "${words[@]}" "$2" 2>/dev/null)
}
complete -o default -F _thoughtline thoughtline
