# shellcheck shell=sh
# What the launchers share. Set $top to the kit's folder first. All of it speaks on standard error.

# shellcheck source=tools/setup/packages.sh
. "${top:?}/tools/setup/packages.sh"

# The launcher sets this to true where only the students' commands need to be built.
student_only=false
# For `meson setup`, where this launcher is the one to run it.
setup_options=

# A kit that this user may not write to is built in their cache.
choose_build_folder() {
  build=${COURSEKIT_BUILD:-$top/build}
  if [ -z "${COURSEKIT_BUILD:-}" ] && { [ ! -w "$top" ] || { [ -e "$build" ] && [ ! -w "$build" ]; }; }; then
    build=${XDG_CACHE_HOME:-$HOME/.cache}/coursekit/build-$(echo "$top" | cksum | cut -d ' ' -f 1)
  fi
  if $student_only; then build=$build/student; fi
}

# A limit of the account's breaks a build in words that do not name it.
give_up() {
  for needed in s:8192 n:64 v:unlimited d:unlimited f:unlimited; do
    # shellcheck disable=SC3045 # dash and bash both know these options
    given=$(ulimit "-${needed%:*}")
    if [ "$given" != unlimited ] && { [ "${needed#*:}" = unlimited ] || [ "$given" -lt "${needed#*:}" ]; }; then
      die "$1 This account's \`ulimit -${needed%:*}\` may be why. Raise it to ${needed#*:}, and try again."
    fi
  done
  die "$1 The lines above say why."
}

# configure [COMPILER]. Meson does not notice a new assignment, a new package or a kit that has moved,
# so this keeps a note.
configure() {
  builder=${1:-}
  set -- "$top"/tests/*/manifest.yaml "$top"/tests/*/cases.cpp "$top"/solutions/*/*.cpp "$top"/starter/*/*.cpp
  noted=
  [ ! -f "$build/launcher-state" ] || read -r noted <"$build/launcher-state"
  set -- "$(cksum <"$top/tools/setup/packages.txt")" "$@"
  [ -f "$build/build.ninja" ] && [ "$noted" = "$*" ] && return 0
  if $student_only; then
    welcome='clang?'
    install_packages student
    welcome=
  else
    install_packages 'student|staff'
  fi
  choose_compiler
  how=
  [ ! -f "$build/build.ninja" ] || how=--reconfigure
  [ -z "$how" ] || grep -qF "$top/" "$build/meson-info/intro-buildsystem_files.json" || how=--wipe
  # Two large groups of files cost least, and nobody edits this build.
  options=$setup_options
  if $student_only; then options='-Dstudent_only=true -Dunity_size=64 -Db_pch=false -Dwarning_level=0'; fi
  # CXX chooses the students' compiler, each time that it is set. The kit's own does not change.
  # Meson would take ccache by itself, but not for a compiler that it is given.
  # shellcheck disable=SC2086 # one word for each option
  CXX="$(command -v ccache || true) ${builder:-$compiler}" meson setup $how $options "$build" "$top" >"$log" 2>&1 </dev/null ||
    return 1
  printf '%s\n' "$*" >"$build/launcher-state"
}

# An assignment that does not build must not stop the others, nor leave its older build to be used.
build_apart() {
  ninja -C "$build" tools-only >"$log" 2>&1 </dev/null || {
    grep -v '^\[' "$log" | tail -n 40 >&2
    give_up "the kit did not build."
  }
  for manifest in "$top"/tests/*/manifest.yaml; do
    name=$(basename "$(dirname "$manifest")")
    ninja -C "$build" -k 0 "assignment-$name" >"$log.$name" 2>&1 </dev/null && continue
    rm -f "$build/solutions/${name}_solution" "$build/tests/$name-cases.so" "$build/tests/$name-hidden-cases.so"
    echo "coursekit: $name does not build. $log.$name has all that the compiler said:" >&2
    grep -E 'error|undefined' "$log.$name" | grep -v '^FAILED\|^ninja\|^[^ ]*c++ ' | sort -u | head -n 8 >&2
  done
}

build_targets() (
  if [ ! -x "$build/tools/coursekit" ]; then
    echo "coursekit: building what this command needs, which takes a minute or two, once" >&2
    # Large pages spare the compiler most of its page faults, which are slow in a virtual machine.
    export GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x4000000
    if [ -t 2 ]; then ninja -C "$build" "$@" >&2 </dev/null || true; fi
  fi
  ninja -C "$build" "$@" >"$log" 2>&1 </dev/null
)

# Moves away what an earlier package had and this one has not. Nothing is deleted, since it may be the
# student's own. An assignment that this package does not bring at all stays as it was.
set_aside_leftovers() (
  cd "$top" || exit
  {
    echo tools
    sed -n 's,^\(\(tests\|handouts\)/[^/]*\)/.*,\1,p' "$listing" | sort -u
  } | while IFS= read -r folder; do find "$folder" -type f; done | grep -vxFf "$listing" |
    while IFS= read -r file; do
      mkdir -p "set-aside/${file%/*}" && mv "$file" "set-aside/$file" || exit
      echo "coursekit: $file is not in this package, so it is now in $top/set-aside" >&2
    done
)

# A package's files bear the time when it was made, which says nothing of whether this build has seen
# them. So after each unpacking the tests are built again, and the kit too if its sources differ.
notice_new_package() {
  listing=$top/tools/setup/packaged
  [ -f "$listing" ] || return 0
  unpacked=$(stat -c %z "$listing")
  noted_sources=
  noted_time=
  [ ! -f "$build/launcher-package" ] || read -r noted_sources noted_time <"$build/launcher-package"
  [ "$noted_time" != "$unpacked" ] || return 0
  set_aside_leftovers || die "$top has files of an earlier package. Unpack the new one in an empty folder."
  sources=$(cd "$top" && grep -E '^(tools/src|tests/support)/|meson' "$listing" | xargs cksum | cksum | tr ' ' -)
  if [ -f "$build/build.ninja" ] && [ "$sources" != "$noted_sources" ]; then
    ninja -C "$build" -t clean >"$log" 2>&1 </dev/null || die "cannot clear $build. Delete it, and try again."
  fi
  rm -rf "$build/launcher-state" "$build"/tests/*-cases.so*
  echo "$sources $unpacked" >"$build/launcher-package"
}

enter_build_folder() {
  build=$1
  log=$build/launcher.log
  [ -d "$build" ] || mkdir -p "$build" || die "cannot make $build. Set COURSEKIT_BUILD to a folder of your own."
  notice_new_package
}

# build_kit TARGET...; sets $build. Two launchers at once take turns.
build_kit() {
  choose_build_folder
  usual=$build
  {
    flock 9
    # clang++ builds a student's kit in half the time. Once it has failed, g++ has a folder, and keeps the job.
    if $student_only && [ ! -d "$usual" ]; then
      enter_build_folder "$usual-clang"
      if configure clang++ && build_targets "$@"; then return; fi
      ! command -v clang++ >/dev/null || echo "coursekit: clang++ cannot build the kit here, so g++ will" >&2
    fi
    enter_build_folder "$usual"
    configure || {
      tail -n 20 "$log" >&2
      give_up "Meson could not configure the kit."
    }
    build_targets "$@" || build_apart
  } 9<"$top/meson.build"
}
