#compdef thoughtline
# Completion of thoughtline for zsh.
_thoughtline() {
  local -a candidates
  candidates=(${(f)"$(${(Q)~words[1]} __complete "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
  compset -P 1 '--*='
  case $candidates[1] in
    :files) _files ;;
    :directories) _files -/ ;;
    *)
      candidates=("${(@)candidates/$'\t'/:}")
      _describe thoughtline candidates
      ;;
  esac
}

# Saved as _thoughtline on the fpath, this file is itself run to complete.
if [[ $funcstack[1] == _thoughtline ]]; then
  _thoughtline
else
  compdef _thoughtline thoughtline
fi
