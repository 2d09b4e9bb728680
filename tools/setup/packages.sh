# shellcheck shell=sh
# Installs Debian's or Ubuntu's packages, and removes none. Set $top to the kit's folder first.

die() {
  echo "coursekit: $*" >&2
  exit 2
}

is_installed() {
  [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -cx installed)" != 0 ]
}

# Packages that are not worth a password by themselves, but come with any that are.
welcome=

# ask_for_sudo PURPOSE PACKAGE... It asks once, and not at all with COURSEKIT_SUDO=yes.
ask_for_sudo() {
  purpose=$1
  shift
  by_hand="apt-get install $(echo "$*" | tr -d '?')"
  command -v sudo >/dev/null || die "$purpose needs more packages. Ask an administrator to run: $by_hand"
  [ "${COURSEKIT_SUDO:-}" != yes ] || return 0
  [ -t 2 ] || die "$purpose needs more packages. Run this command in a terminal, or set" \
    "COURSEKIT_SUDO=yes to let it use sudo, or first run: sudo $by_hand"
  {
    echo "coursekit: $purpose needs these packages:"
    echo "$*" | tr -d '?' | fold -s -w 76 | sed 's/^/  /'
    printf '%s' 'Install them with sudo apt-get? That may ask for your password. [y/N] '
  } >&2
  read -r answer </dev/tty || answer=
  case $answer in
    [yY] | [yY][eE][sS]) COURSEKIT_SUDO=yes ;;
    *) die "nothing was installed. You or an administrator can run: sudo $by_hand" ;;
  esac
}

# install_missing PURPOSE PACKAGE...
install_missing() {
  purpose=$1
  shift
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "coursekit: this is not Debian or Ubuntu. If the build fails, install your system's" \
      "equivalents of: $*" | tr -d '?' >&2
    return 0
  fi
  missing=
  for package; do
    # Ubuntu 22.04 has two packages for this one program, and each would remove the other.
    if [ "$package" = pkg-config ] && is_installed pkgconf; then continue; fi
    is_installed "${package%\?}" || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0

  as_root=
  if [ "$(id -u)" != 0 ]; then
    # shellcheck disable=SC2086 # one word for each package
    ask_for_sudo "$purpose" $missing $welcome
    as_root=sudo
  fi
  $as_root apt-get -qq update >&2 </dev/null || true
  wanted=
  for package in $missing $welcome; do
    name=${package%\?}
    if [ "$name" = "$package" ] || LC_ALL=C apt-cache policy "$name" | grep 'Candidate: [0-9]' >/dev/null; then
      wanted="$wanted $name"
    fi
  done
  [ -n "$wanted" ] || return 0
  echo "coursekit: installing$wanted" >&2
  # shellcheck disable=SC2086 # one word for each package
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install \
    --no-install-recommends --no-remove $wanted >&2 </dev/null ||
    die "that failed. Ask an administrator to run: apt-get install$wanted"
}

# install_packages 'student|staff': those groups of packages.txt.
install_packages() {
  set -f
  # shellcheck disable=SC2046 # one word for each package
  install_missing "building the checker" $(sed -nE "s/^($1) //p" "${top:?}/tools/setup/packages.txt")
  set +f
}

# Sets $compiler to g++, or where that is older than 12, to a newer one, which it installs if need be.
# `usual_compiler` in tools/src/program/toolchain.cpp finds the same.
choose_compiler() {
  for compiler in g++ $(seq -f 'g++-%g' 12 30); do
    version=$("$compiler" -dumpversion 2>/dev/null) || continue
    if [ "${version%%.*}" -ge 12 ]; then return 0; fi
  done
  compiler=g++-12
  install_missing "compiling your programs" "$compiler"
  command -v "$compiler" >/dev/null || die "the kit needs g++ 12 or newer. Install it, and try again."
}
