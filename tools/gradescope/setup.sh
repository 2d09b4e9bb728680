#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image. It installs the kit beside itself.
set -euo pipefail
source_folder=$(dirname "$(readlink -f "$0")")
top=$source_folder/kit
# shellcheck source=tools/setup/packages.sh
. "$top/tools/setup/packages.sh"

install_packages 'student|staff'
choose_compiler
CXX="$(command -v ccache || true) $compiler"
export CXX
build=$top/build
meson setup "$build" "$top" -Dinstall_hidden=true --prefix "$source_folder/installed"
ninja -C "$build" -j 2
meson install -C "$build" --quiet
rm -rf "$build"
