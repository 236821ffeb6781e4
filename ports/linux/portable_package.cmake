# The download for any Linux. It needs only glibc, and brings X11's libraries for a system that lacks them.
foreach(name X11.so.6 Xext.so.6 xcb.so.1 Xau.so.6 Xdmcp.so.6)
  file(REAL_PATH "$ENV{TUMBLEFOX_OLD_GLIBC}/lib/lib${name}" library)
  install(FILES "${library}" DESTINATION spare-libraries RENAME "lib${name}")
endforeach()
set(locales "$ENV{TUMBLEFOX_OLD_GLIBC}/share/X11/locale")
install(FILES "${locales}/locale.alias" "${locales}/locale.dir" "${locales}/compose.dir" DESTINATION spare-libraries/locale)
install(DIRECTORY "${locales}/C" "${locales}/en_US.UTF-8" "${locales}/iso8859-1" DESTINATION spare-libraries/locale)
foreach(package libx11-6 libxext6 libxcb1 libxau6 libxdmcp6)
  configure_file(/usr/share/doc/${package}/copyright licences/${package}.txt COPYONLY)
endforeach()

# The compiler would have the program look for libraries in the compiler's own folder.
add_custom_target(portable COMMAND patchelf --remove-rpath $<TARGET_FILE:tumblefox> DEPENDS tumblefox)
install(FILES assets/sprites/hud/icon.png DESTINATION . RENAME tumblefox.png)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME tumblefox-${PROJECT_VERSION}-any-linux)
include(ports/whole_folder.cmake)
