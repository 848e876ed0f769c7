// Each hands the words up to the cursor to `orrery completion --`, and offers files if it gets nothing back.

/** Bash cuts COMP_WORDS at `=` too, and replaces only what follows it. So this cuts the line itself. */
const bash = `_orrery() {
  local line=\${COMP_LINE:0:COMP_POINT} words candidate
  read -a words <<< "$line"
  [[ $line == *[^\\\\]' ' ]] && words+=('')
  local typed=\${words[\${#words[@]}-1]}
  local kept=\${typed%"$2"}
  COMPREPLY=()
  while read -r candidate; do
    COMPREPLY+=("\${candidate#"$kept"}")
    [[ $candidate == *= ]] && compopt -o nospace 2>/dev/null
  done < <(orrery completion -- "\${words[@]:1}" 2>/dev/null)
  return 0
}
complete -o default -F _orrery orrery`;

const zsh = `_orrery() {
  local -a found=(\${(f)"$(orrery completion -- "\${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
  if (( ! $#found )); then
    compset -P '--*='
    _files
  elif [[ $found[1] == *= ]]; then
    compadd -S '' -a found
  else
    compadd -a found
  fi
}
compdef _orrery orrery`;

const fish = `function __orrery_complete
  set -l before (commandline -opc)
  set -e before[1]
  set -l typed (commandline -ct)
  set -g __orrery_found (orrery completion -- $before "$typed" 2>/dev/null)
  set -q __orrery_found[1]
end
complete -c orrery -n __orrery_complete -f -a '$__orrery_found'`;

export const SCRIPTS = { bash, zsh, fish };
