# shellcheck shell=bash
# Installs programs and libraries with the system's package manager, for `run`. Everything is asked for by Debian's name.

# Each row has Debian's name, and then those of dnf, pacman and Homebrew. A - means that nothing is needed there, and
# +NAME that the library of that name is built from its source.
package_names='
g++                         gcc-c++               gcc                -
cmake                       cmake                 cmake              cmake
ninja-build                 ninja-build           ninja              ninja
pkg-config                  pkgconf-pkg-config    pkgconf            pkgconf
libsdl2-dev                 sdl2-compat-devel     sdl2-compat        sdl2
libsdl2-image-dev           SDL2_image-devel      sdl2_image         sdl2_image
libsdl2-mixer-dev           SDL2_mixer-devel      sdl2_mixer         sdl2_mixer
libsdl2-ttf-dev             SDL2_ttf-devel        sdl2_ttf           sdl2_ttf
libbox2d-dev                +box2d                +box2d             +box2d
nlohmann-json3-dev          json-devel            nlohmann-json      nlohmann-json
libcairo2-dev               cairo-devel           cairo              cairo
libfontconfig-dev           fontconfig-devel      fontconfig         fontconfig
libpolyclipping-dev         +clipper              +clipper           +clipper
libfmt-dev                  fmt-devel             fmt                fmt
libcli11-dev                cli11-devel           cli11              cli11
fonts-comfortaa             +comfortaa            +comfortaa         +comfortaa
libutfcpp-dev               +utfcpp               +utfcpp            +utfcpp
libimgui-dev                +imgui                +imgui             +imgui
libb64-dev                  +b64                  +b64               +b64
libpugixml-dev              pugixml-devel         pugixml            pugixml
zlib1g-dev                  zlib-ng-compat-devel  zlib               -
libzstd-dev                 libzstd-devel         zstd               zstd
libzip-dev                  libzip-devel          libzip             libzip
libgtest-dev                gtest-devel           gtest              googletest
libgmock-dev                gmock-devel           -                  -
libbenchmark-dev            google-benchmark-devel benchmark         google-benchmark
python3                     python3               python             python
g++-mingw-w64-x86-64-posix  mingw64-gcc-c++       mingw-w64-gcc      mingw-w64
pngquant                    pngquant              pngquant           pngquant
icoutils                    icoutils              icoutils           icoutils
'

manager=
for candidate in apt-get dnf pacman brew; do
  if [[ -z $manager ]] && command -v "$candidate" >/dev/null; then manager=$candidate; fi
done

# Prints this system's name for a package of Debian's, or ? if that is not known.
local_name() {
  local debian dnf pacman brew
  [[ $manager != apt-get ]] || { echo "$1"; return; }
  while read -r debian dnf pacman brew; do
    [[ $debian == "$1" ]] || continue
    case $manager in
      dnf) echo "$dnf" ;;
      pacman) echo "$pacman" ;;
      brew) echo "$brew" ;;
      *) echo '?' ;;
    esac
    return
  done <<<"$package_names"
  echo '?'
}

# Prints the libraries that this system has no fitting package of, as a list for CMake.
libraries_from_source() {
  local package name list=
  for package in "$@"; do
    name=$(local_name "$package")
    [[ $name != +* ]] || list=${list:+$list;}${name#+}
  done
  echo "$list"
}

is_installed() {
  case $manager in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]] ;;
    dnf) rpm -q --whatprovides "$1" >/dev/null 2>&1 ;;
    pacman) pacman -T "$1" >/dev/null ;;
    brew) brew list --formula "$1" >/dev/null 2>&1 ;;
  esac
}

install_packages() {
  local missing=() unknown=() as_root=() package name
  for package in "$@"; do
    name=$(local_name "$package")
    case $name in
      '?') unknown+=("$package") ;;
      - | +*) ;;
      *) is_installed "$name" || missing+=("$name") ;;
    esac
  done
  ((${#unknown[@]} == 0)) || echo "Tumblefox needs what these Debian packages hold, and cannot install it here: ${unknown[*]}" >&2
  ((${#missing[@]})) || return 0
  echo "Installing with ${manager%-get}: ${missing[*]}" >&2
  if ((EUID != 0)) && [[ $manager != brew ]]; then
    command -v sudo >/dev/null || { echo "There is no sudo here. Install those as root, then run this again." >&2; exit 1; }
    as_root=(sudo)
  fi
  case $manager in
    apt-get)
      # Two of these scripts may run side by side, and apt serves one at a time.
      as_root=(flock "${BASH_SOURCE[0]}" "${as_root[@]}")
      "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists that apt has." >&2
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
      ;;
    dnf) "${as_root[@]}" dnf install -y "${missing[@]}" >&2 ;;
    pacman) "${as_root[@]}" pacman -S --needed --noconfirm "${missing[@]}" >&2 ;;
    brew) brew install "${missing[@]}" >&2 ;;
  esac
}
