# shellcheck shell=sh
# What the launchers share. Set $top to the kit's folder first. All of it speaks on standard error.

die() {
  echo "coursekit: $*" >&2
  exit 2
}

# install_packages 'kit|test'
install_packages() {
  wanted=$(sed -nE "s/^($1) //p" "${top:?}/tools/setup/packages.txt" | xargs)
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "coursekit: this is not Debian or Ubuntu. If the build fails, install your system's" \
      "equivalents of: $wanted" >&2
    return 0
  fi
  # shellcheck disable=SC2086 # one word for each package
  present=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' $wanted 2>/dev/null || true)
  missing=
  for package in $wanted; do
    echo "$present" | grep -qxF "installed $package" || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0

  as_root=
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || die "ask an administrator to run: apt-get install$missing"
    as_root=sudo
  fi
  echo "coursekit: installing$missing" >&2
  $as_root apt-get -qq update >&2 </dev/null || true
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install \
    --no-install-recommends $missing >&2 </dev/null ||
    die "that failed. Ask an administrator to run: apt-get install$missing"
}

# A kit that this user may not write to is built in their cache.
choose_build_folder() {
  build=${COURSEKIT_BUILD:-$top/build}
  if [ -z "${COURSEKIT_BUILD:-}" ] && { [ ! -w "$top" ] || { [ -e "$build" ] && [ ! -w "$build" ]; }; }; then
    build=${XDG_CACHE_HOME:-$HOME/.cache}/coursekit/build-$(echo "$top" | cksum | cut -d ' ' -f 1)
  fi
}

# Meson does not notice a new assignment, a new package or a kit that has moved, so this keeps a note.
configure() {
  set -- "$top"/tests/*/manifest.yaml "$top"/tests/*/cases.cpp "$top"/solutions/*/*.cpp "$top"/starter/*/*.cpp
  noted=
  [ ! -f "$build/launcher-state" ] || read -r noted <"$build/launcher-state"
  set -- "$(cksum <"$top/tools/setup/packages.txt")" "$@"
  [ -f "$build/build.ninja" ] && [ "$noted" = "$*" ] && return 0
  install_packages kit
  how=
  [ ! -f "$build/build.ninja" ] || how=--reconfigure
  [ -z "$how" ] || grep -qF "$top/" "$build/meson-info/intro-buildsystem_files.json" || how=--wipe
  # CXX chooses the students' compiler, each time that it is set. The kit's own does not change.
  (unset CXX && meson setup $how "$build" "$top") >"$log" 2>&1 </dev/null || {
    tail -n 20 "$log" >&2
    die "Meson could not configure the kit. The lines above say why."
  }
  printf '%s\n' "$*" >"$build/launcher-state"
}

# An assignment that does not build must not stop the others, nor leave its older build to be used.
build_apart() {
  ninja -C "$build" tools-only >"$log" 2>&1 </dev/null || {
    grep -v '^\[' "$log" | tail -n 40 >&2
    die "the kit did not build. The lines above say why."
  }
  for manifest in "$top"/tests/*/manifest.yaml; do
    name=$(basename "$(dirname "$manifest")")
    ninja -C "$build" -k 0 "assignment-$name" >"$log.$name" 2>&1 </dev/null && continue
    rm -f "$build/solutions/${name}_solution" "$build/tests/$name-cases.so" "$build/tests/$name-hidden-cases.so"
    echo "coursekit: $name does not build. $log.$name has all that the compiler said:" >&2
    grep -E 'error|undefined' "$log.$name" | grep -v '^FAILED\|^ninja\|^[^ ]*c++ ' | sort -u | head -n 8 >&2
  done
}

# build_kit TARGET...; sets $build. Two launchers at once take turns.
build_kit() {
  choose_build_folder
  [ -d "$build" ] || mkdir -p "$build" || die "cannot make $build. Set COURSEKIT_BUILD to a folder of your own."
  (
    flock 9
    log=$build/launcher.log
    configure
    if [ ! -x "$build/tools/coursekit" ]; then
      echo "coursekit: building the kit, which takes a minute or two, once" >&2
      if [ -t 2 ]; then ninja -C "$build" "$@" >&2 </dev/null || true; fi
    fi
    ninja -C "$build" "$@" >"$log" 2>&1 </dev/null || build_apart
  ) 9<"$top/meson.build" || exit 2
}
