# Completion for rubix and rubix-term.

_rubix_puzzles() {
  rubix-term puzzles "$@" 2>/dev/null | cut -d ' ' -f 1
}

_rubix_sets() {
  rubix-term cases 2>/dev/null | cut -d ' ' -f 1
}

_rubix_cases() {
  local set

  for set in $(_rubix_sets); do
    echo "$set"
    rubix-term cases "$set" 2>/dev/null | cut -d ' ' -f 1
  done
}

# A name may come from anybody's file, so it must never reach compgen -W, which expands its words.
# One that JSON has to escape is left out.
_rubix_sessions() {
  rubix-term times --json 2>/dev/null | sed -n 's/^{"name":"\([^"\\]*\)",.*/\1/p'
}

# The options come from --help, so that they cannot fall out of step with the program.
_rubix_options() {
  "$@" --help 2>/dev/null | grep -oE '^ +(-[a-z], )?--[a-z-]+' | grep -oE -- '--[a-z-]+'
}

_rubix() {
  local current=$2 previous=$3 commands='' command=() action='' word words
  local -a files=()

  [[ ${1##*/} == rubix-term ]] && commands='apply solve find check scan scramble cases show puzzles alg analyze group cache timer times shell'
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ ${command[*]} == times && -z $action && $word =~ ^(show|import|export|restore)$ ]] && action=$word
    [[ ${#command[@]} == 0 && -n $word && " $commands " == *" $word "* ]] && command=("$word")
  done

  case $previous in
  -p | --puzzle)
    words=$(_rubix_puzzles)
    [[ ${command[*]} =~ ^(scramble|times)$ ]] && words+=" $(_rubix_puzzles --events)"
    ;;
  --color) words='auto truecolor 256 16 none' ;;
  --method)
    words='fast optimal beginner cfop roux ortega cycles rewind'
    [[ ${command[*]} == analyze ]] && words='cfop roux'
    ;;
  --sheet) words='beginner cfop roux ortega' ;;
  --case) words=$(_rubix_cases) ;;
  --dialect) words='slices cstimer rubikskewb' ;;
  --to) words='solved cross xcross first-layer f2l oll eo domino first-block corners edges centers' ;;
  --format) words='cstimer csv' ;;
  --metric) words='htm qtm' ;;
  --cross) words='best white yellow green blue red orange' ;;
  --state | --corners | --setup | --seed | --moves | --count | -n | --using | --max-length | --time | --threads | --memory) words='' ;;
  --file) mapfile -t files < <(compgen -f -- "$current") ;;
  *)
    if [[ $current == -* ]]; then
      words=$(_rubix_options "$1" "${command[@]}")
    elif [[ ${command[*]} == cases ]]; then
      words=$(_rubix_sets)
    elif [[ ${command[*]} == cache ]]; then
      words='empty build'
    elif [[ ${command[*]} == timer ]]; then
      words="$(_rubix_puzzles --events) $(_rubix_puzzles)"
    elif [[ ${command[*]} == times && -z $action ]]; then
      words='show import export restore'
    elif [[ ${command[*]} == scan || $action == import ]]; then
      mapfile -t files < <(compgen -f -- "$current")
    elif [[ $action == show || $action == export ]]; then
      while IFS= read -r word; do
        [[ $word == "$current"* ]] && files+=("$word")
      done < <(_rubix_sessions)
    elif [[ ${#command[@]} == 0 ]]; then
      words="$commands $(_rubix_puzzles)"
      mapfile -t files < <(compgen -f -X '!*.rubix' -o plusdirs -- "$current")
    fi
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
  COMPREPLY+=("${files[@]}")
}

complete -o filenames -F _rubix rubix rubix-term
