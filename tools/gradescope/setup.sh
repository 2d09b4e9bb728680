#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image. It installs the kit beside itself.
set -euo pipefail
source_folder=$(dirname "$(readlink -f "$0")")
top=$source_folder/kit
# shellcheck source=tools/setup/prepare.sh
. "$top/tools/setup/prepare.sh"

# Ubuntu 22.04's own g++ is 11. Its Meson, 0.61, is the oldest that the kit accepts.
install_packages 'kit|gradescope'
export CXX=g++-12
build=$(mktemp -d)
meson setup "$build" "$top" -Dinstall_hidden=true --prefix "$source_folder/installed"
ninja -C "$build" -j 2
meson install -C "$build" --quiet
rm -rf "$build"
