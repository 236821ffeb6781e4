# How the program is linked for a page. make_site.py then makes the site.
set(imports "${PROJECT_SOURCE_DIR}/ports/web/imports.js")
set_target_properties(tumblefox PROPERTIES LINK_DEPENDS "${imports}")
target_link_options(tumblefox PRIVATE
  -O2 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,createContext -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB -sSTACK_SIZE=4MB
  -sEXPORTED_FUNCTIONS=_main,_run_page_frame,_malloc "--js-library=${imports}" -sDYNAMIC_EXECUTION=0 -sGL_ENABLE_GET_PROC_ADDRESS)

foreach(licence LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT)
  string(MAKE_C_IDENTIFIER "emscripten_${licence}" name)
  configure_file("${EMSCRIPTEN_ROOT_PATH}/${licence}" "licences/${name}.txt" COPYONLY)
endforeach()
