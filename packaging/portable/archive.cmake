# Makes OUT/NAME.tar.xz: the program with all that it needs, apart from the C and C++ libraries and graphics drivers.
cmake_minimum_required(VERSION 3.22)
set(stage ${OUT}/portable)
set(folder ${stage}/${NAME})
file(REMOVE_RECURSE ${stage})

# Copies the file itself and never a link, which a USB stick cannot hold.
set(bundled)
macro(bundle from to)
  cmake_path(SET destination ${folder}/${to})
  cmake_path(GET destination PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(REAL_PATH ${from} real)
  file(COPY_FILE ${real} ${destination})
  list(APPEND bundled ${real})
endmacro()

foreach(place PLUGINS TRANSLATIONS)
  execute_process(COMMAND ${QMAKE} -query QT_INSTALL_${place} OUTPUT_VARIABLE qt_${place}
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# Accents are typed with dead keys, which need the compose plugin.
set(plugins platforms/libqxcb platforms/libqoffscreen platforms/libqwayland-generic
  wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient imageformats/libqsvg
  imageformats/libqjpeg iconengines/libqsvgicon platforminputcontexts/libcomposeplatforminputcontextplugin)
foreach(plugin ${plugins})
  bundle(${qt_PLUGINS}/${plugin}.so plugins/${plugin}.so)
endforeach()

# libGL and libEGL are bundled: Qt links them, and they only look for the system's own driver.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} MODULES ${bundled} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|pthread|rt|resolv|gcc_s|stdc\\+\\+)\\.so")
foreach(library ${libraries})
  cmake_path(GET library FILENAME name)
  bundle(${library} lib/${name})
endforeach()

foreach(language es pt_BR)
  bundle(${qt_TRANSLATIONS}/qtbase_${language}.qm translations/qtbase_${language}.qm)
endforeach()

file(GLOB_RECURSE fonts /usr/share/fonts/*.otf /usr/share/fonts/*.ttf)
list(FILTER fonts INCLUDE REGEX "/Inter-(Regular|Medium|SemiBold|Bold)\\.[ot]tf$")
if(NOT fonts)
  message(FATAL_ERROR "The font Inter is not installed. On Debian, it is the package fonts-inter.")
endif()
foreach(font ${fonts})
  cmake_path(GET font FILENAME name)
  bundle(${font} fonts/${name})
endforeach()

# Each bundled file's licence comes from the Debian package that owns it. dpkg knows some by their path without /usr.
find_program(dpkg dpkg-query REQUIRED)
list(TRANSFORM bundled REPLACE "^/usr/" "*/")
execute_process(COMMAND ${dpkg} --search ${bundled} OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
list(REMOVE_DUPLICATES packages)
foreach(package ${packages})
  bundle(/usr/share/doc/${package}/copyright licences/${package}.txt)
endforeach()
file(GLOB texts /usr/share/common-licenses/*)
foreach(text ${texts})
  cmake_path(GET text FILENAME name)
  bundle(${text} licences/common-licenses/${name})
endforeach()
execute_process(COMMAND ${dpkg} --show "--showformat=\${Package}: source package \${source:Package} \${source:Version}\n"
  ${packages} OUTPUT_FILE ${folder}/licences/SOURCES.txt COMMAND_ERROR_IS_FATAL ANY)

bundle(${PROGRAM} bin/caudal)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${folder}/bin)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${folder}/fonts)
file(COPY ${SOURCE}/LICENSE ${SOURCE}/README.md ${SOURCE}/CHANGELOG.md ${SOURCE}/CONTRIBUTING.md ${SOURCE}/docs DESTINATION ${folder})

execute_process(COMMAND ${CMAKE_COMMAND} -E tar cJf ${OUT}/${NAME}.tar.xz ${NAME} WORKING_DIRECTORY ${stage}
  COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Made ${OUT}/${NAME}.tar.xz")
