# shellcheck shell=sh
# Whether the built tools that a students' package carries can be used on this machine. Set $top to
# the package's folder first.

# shellcheck source=tools/setup/prepare.sh
. "${top:?}/tools/setup/prepare.sh"

# An assignment that an earlier package left may have been built for other tools, or not at all.
has_all_cases() {
  for cases in "$top"/tests/*/cases.cpp; do
    name=$(basename "${cases%/*}")
    [ ! -f "$cases" ] || cmp -s "$cases" "$carried/tests/$name-cases.cpp" || return 1
  done
}

# Only the system that made the package is sure to have packages of the same names.
has_libraries() {
  absent=$(while read -r package file; do [ -e "$file" ] || echo "$package"; done <"$carried/needs.txt" | uniq)
  # shellcheck source=/dev/null
  system=$(. /etc/os-release && echo "$ID:${VERSION_ID:-} $(uname -m)") || return 1
  [ -z "$absent" ] || [ "$system" = "$(cat "$carried/system")" ] || return 1
  command -v g++ >/dev/null || absent="g++ $absent"
  # shellcheck disable=SC2086 # one word for each package
  [ -z "$absent" ] || install_missing "compiling and checking your programs" $absent
  choose_compiler
  ldd -r "$carried"/tools/*coursekit* >"$log" 2>&1 && ! grep -q 'not found\|undefined symbol' "$log"
}

# A real check of a starter, which also fills the cache of headers for the student's first. Tools
# that are built here would fare no better where the kernel refuses seccomp.
gives_a_verdict() {
  for starter in "$top"/starter/*/; do break; done
  name=$(basename "$starter")
  COURSEKIT_COURSE='' "$carried/tools/coursekit" check "$starter$name.cpp" --assignment "$name" \
    --format json >"$log" 2>&1 </dev/null || true
  grep -q '^  "score": \|seccomp' "$log"
}

# It changes with each unpacking, and whenever a library is installed or removed.
state_of_machine() {
  stat -c %z "$top/tools/setup/packaged" /etc/ld.so.cache "$top"/tests/*/cases.cpp 2>&1 | cksum
}

# Sets $carried to their folder. They are proved once for each state of the machine.
can_use_built_tools() {
  [ -f "$top/tools/setup/packaged" ] || return 1
  carried=$top/$(sed -n 's,/needs\.txt$,,p' "$top/tools/setup/packaged")
  choose_build_folder
  state=$(state_of_machine)
  proof=
  [ ! -f "$build-carried/proof" ] || read -r proof <"$build-carried/proof"
  [ "$proof" != "passed $state" ] || return 0
  [ "$proof" != "failed $state" ] || return 1
  earlier=${proof%% *}
  {
    flock 9
    enter_build_folder "$build-carried"
    for folder in "$top"/built/*; do
      [ "$folder" = "$carried" ] || [ ! -f "$folder/needs.txt" ] || [ ! -w "$folder" ] || rm -rf "$folder"
    done
    proof=failed
    if [ -f "$carried/needs.txt" ] && has_all_cases && has_libraries && gives_a_verdict; then proof=passed; fi
  } 9<"$top/meson.build"
  echo "$proof $(state_of_machine)" >"$build/proof"
  [ "$proof" = failed ] || return 0
  [ "$earlier" = failed ] ||
    echo "coursekit: the package's ready-made checker does not suit this machine, so one is built here" >&2
  return 1
}
