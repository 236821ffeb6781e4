# What `cmake --install` copies, and the packages that CPack makes of it. They use the system's libraries.
set(installed_data "${CMAKE_INSTALL_DATADIR}/tumblefox")
set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/tumblefox")
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(TARGETS tumblefox)
install(DIRECTORY assets levels DESTINATION "${installed_data}" PATTERN source EXCLUDE)
install(FILES "${data_folder}/fonts/Comfortaa-Bold.ttf" DESTINATION "${installed_data}/fonts")
install(FILES ports/linux/tumblefox.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES ports/linux/tumblefox.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo"
  RENAME game.tumblefox.Tumblefox.metainfo.xml)
install(FILES assets/sprites/hud/icon.png DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/128x128/apps"
  RENAME tumblefox.png)
install(DIRECTORY docs/ third_party/licences DESTINATION "${CMAKE_INSTALL_DOCDIR}" PATTERN pictures EXCLUDE)
install(FILES third_party/NOTICES.md DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(FILES ports/linux/lintian-overrides DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/lintian/overrides" RENAME tumblefox)

# Debian wants these two compressed.
function(install_compressed file folder name)
  add_custom_command(OUTPUT ${name} DEPENDS ${file} COMMAND gzip -9nc "${PROJECT_SOURCE_DIR}/${file}" > ${name})
  add_custom_target(compress_${name} DEPENDS ${name})
  add_dependencies(tumblefox compress_${name})
  install(FILES "${PROJECT_BINARY_DIR}/${name}" DESTINATION "${folder}")
endfunction()
install_compressed(ports/linux/tumblefox.6 "${CMAKE_INSTALL_MANDIR}/man6" tumblefox.6.gz)
install_compressed(CHANGELOG.md "${CMAKE_INSTALL_DOCDIR}" changelog.gz)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME tumblefox)
set(CPACK_PACKAGE_CONTACT "The Tumblefox developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "platformer with a fox, some hills and honest physics")
set(CPACK_PACKAGE_DESCRIPTION "Run, roll and shoot through fifteen levels of meadow, caves and peaks,
race your own ghost, and write levels in JSON.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libfontconfig1) # The game loads it as it runs, which no tool can see.
include(CPack)
