# Installs the game as one folder that runs from anywhere, and has CPack make an archive of it.
install(TARGETS tumblefox DESTINATION .)
install(DIRECTORY assets levels DESTINATION data PATTERN source EXCLUDE)
install(FILES "${data_folder}/fonts/Comfortaa-Bold.ttf" DESTINATION data/fonts)
install(DIRECTORY docs/ DESTINATION manual PATTERN pictures EXCLUDE)
install(DIRECTORY "${PROJECT_BINARY_DIR}/licences" DESTINATION .)
install(FILES third_party/NOTICES.md third_party/licences/FluidR3.txt DESTINATION licences)

set(CPACK_PACKAGE_NAME tumblefox)
set(CPACK_STRIP_FILES ON)
include(CPack)
