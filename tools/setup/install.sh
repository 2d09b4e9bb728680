#!/bin/sh
# The assignments' part of `meson install`. Its arguments are --hidden or an empty one, and then the
# assignments that Meson knows of. Meson cannot notice a new one, so this does.
set -eu
hidden=$1
shift
for manifest in "$MESON_SOURCE_ROOT"/tests/*/manifest.yaml; do
  name=$(basename "$(dirname "$manifest")")
  case " $* " in
    *" $name "*) ;;
    *)
      echo "Building the new assignment $name"
      meson setup --reconfigure "$MESON_BUILD_ROOT" "$MESON_SOURCE_ROOT" >/dev/null
      ninja -C "$MESON_BUILD_ROOT" "assignment-$name" "tests/${name}_test" >/dev/null || true
      ;;
  esac
done
COURSEKIT_COURSE='' exec "$MESON_BUILD_ROOT/tools/coursekit" install-assignments ${hidden:+"$hidden"} \
  "$MESON_INSTALL_DESTDIR_PREFIX"
