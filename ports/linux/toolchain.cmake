# Builds against glibc 2.28, of 2018, so that the program runs on any later Linux. The compiler and that glibc are
# conda-forge's, in the folder that the variable TUMBLEFOX_OLD_GLIBC names.
set(CMAKE_C_COMPILER "$ENV{TUMBLEFOX_OLD_GLIBC}/bin/x86_64-conda-linux-gnu-gcc")
set(CMAKE_CXX_COMPILER "$ENV{TUMBLEFOX_OLD_GLIBC}/bin/x86_64-conda-linux-gnu-g++")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--allow-shlib-undefined")

# SDL needs the headers of X11, Wayland and the sound servers, and takes this system's. They come last, after the old
# glibc's. It links none of their libraries.
set(CMAKE_C_FLAGS_INIT "-idirafter /usr/include")
set(CMAKE_LIBRARY_ARCHITECTURE x86_64-linux-gnu)
# SDL would put the folder of X11's headers first.
set(X_INCLUDEDIR "$ENV{TUMBLEFOX_OLD_GLIBC}/x86_64-conda-linux-gnu/sysroot/usr/include" CACHE PATH "" FORCE)
set(HAVE_LIBASOUND ON CACHE BOOL "")
