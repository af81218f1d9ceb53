# Writes OUTPUT: a {name, text} pair for each header under FOLDER, for `tromino submission`.
file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*.hpp")
set(pairs "")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" text)
  string(APPEND pairs "{\"${name}\", R\"header(${text})header\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "${pairs}")
