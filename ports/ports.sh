# shellcheck shell=bash disable=SC2154
# The commands of `run` that build and test the game for other systems. docs/ports.md explains them.

tools=$root/build/tools

# install_from_conda NAME PACKAGE... installs into build/tools/NAME. It fails if there is no micromamba.
install_from_conda() {
  [[ ! -e $tools/$1/.complete ]] || return 0
  command -v micromamba >/dev/null || return 1
  echo "Installing from conda-forge into $tools/$1: ${*:2}" >&2
  rm -rf "${tools:?}/$1"
  micromamba create -y -q -p "$tools/$1" --override-channels -c conda-forge "${@:2}" >&2 || exit
  touch "$tools/$1/.complete"
}

# configure_port NAME TOOLCHAIN [CMAKE OPTIONS]
configure_port() {
  [[ -e $root/build/ports/$1 ]] || echo "The first build for $1 also builds its libraries, and takes ten minutes or more." >&2
  configure "build/ports/$1" --toolchain "$2" -DTUMBLEFOX_FROM_SOURCE=ALL -DTUMBLEFOX_BENCHMARKS=OFF "${@:3}"
}

# pack_up FOLDER
pack_up() {
  cpack --config "$root/$1/CPackConfig.cmake" -B "$root/build/packages" >&2
  rm -rf "$root/build/packages/_CPack_Packages"
}

build_windows() {
  install_packages g++ cmake ninja-build g++-mingw-w64-x86-64-posix icoutils
  configure_port windows "$root/ports/windows/toolchain.cmake"
  build build/ports/windows tumblefox console_launcher
  rm -rf "$root/build/windows"
  cmake --install "$root/build/ports/windows" --prefix "$root/build/windows" --strip >/dev/null
  pack_up build/ports/windows
  ls -sh "$root"/build/packages/*-windows.zip
}

build_portable() {
  if [[ $manager != apt-get || $(uname -m) != x86_64 ]] ||
    ! install_from_conda gcc gxx_impl_linux-64=13 sysroot_linux-64=2.28 xorg-libx11 xorg-libxext; then
    echo "The download for any Linux is left out. It is built on x86-64 Debian or Ubuntu, with micromamba on the path." >&2
    return
  fi
  install_packages "${game_packages[@]}" patchelf
  export TUMBLEFOX_OLD_GLIBC=$tools/gcc
  configure_port linux "$root/ports/linux/toolchain.cmake" -DTUMBLEFOX_TESTS=OFF
  build build/ports/linux portable
  pack_up build/ports/linux
}

make_packages() {
  install_packages "${packing_packages[@]}"
  build_game
  pack_up build
  build_portable
  ls -sh "$root"/build/packages/*
}

# It runs in a subshell, because Emscripten's folder also has a Python and a Clang, which must not stay on the path.
build_web() (
  install_packages cmake ninja-build python3 pngquant
  if ! command -v emcc >/dev/null; then
    # The Binaryen that comes with this Emscripten is too old for it.
    if ! install_from_conda emscripten emscripten=4.0.9 || ! install_from_conda binaryen binaryen=121; then
      echo "This needs Emscripten 4. Put its emcc on the path, or micromamba, which can install it." >&2
      exit 1
    fi
    export PATH=$tools/emscripten/bin:$PATH EM_BINARYEN_ROOT=$tools/binaryen
  fi
  configure_port web "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DTUMBLEFOX_TESTS=OFF -DTUMBLEFOX_TILED=OFF
  build build/ports/web tumblefox
  "$python" -B "$root/ports/web/make_site.py" "$root/build/ports/web" "$root/build/web"
)

# run_web [build | PORT]
run_web() {
  [[ ${1:-8000} =~ ^(build|[0-9]+)$ ]] || { echo "Write ./run web, ./run web PORT or ./run web build." >&2; exit 2; }
  build_web
  [[ $1 != build ]] || return 0
  echo "The site is in build/web. Open http://localhost:${1:-8000}/ and press Ctrl-C here when you have finished." >&2
  exec "$python" -m http.server --bind 127.0.0.1 --directory "$root/build/web" "${1:-8000}"
}

# The linters of the page and the driver of the browser's tests come from npm.
install_node_tools() {
  command -v npm >/dev/null || install_packages nodejs npm
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] || npm ci --prefix "$root" --silent >&2
}

# test_ports [windows | linux | web]...
test_ports() {
  local ports=("$@") port status=0
  ((${#ports[@]})) || ports=(windows linux web)
  install_packages "${test_packages[@]}"
  build_game
  for port in "${ports[@]}"; do
    case $port in
      windows)
        install_packages wine wine64
        build_windows
        build build/ports/windows rules_tests content_tests trace
        build_for_tests trace
        "$python" -B "$root/tests/ports/test_windows.py" -v || status=1
        ;;
      linux)
        install_packages lintian desktop-file-utils appstream debootstrap
        make_packages
        "$python" -B "$root/tests/ports/test_linux.py" -v || status=1
        ;;
      web)
        install_packages chromium
        install_node_tools
        build_web
        node --test --test-concurrency=1 "$root"/tests/ports/web/*.test.js || status=1
        ;;
      *) echo "There is no port $port. The choices are windows, linux and web." >&2 && exit 2 ;;
    esac
  done
  return $status
}
