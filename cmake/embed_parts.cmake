# Writes OUTPUT: a {name, text} pair for each of PARTS, the files that generated programs are made of.
set(pairs "")
foreach(part IN LISTS PARTS)
  file(READ "${part}" text)
  cmake_path(GET part FILENAME name)
  string(APPEND pairs "Text{\"${name}\", R\"part(${text})part\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "${pairs}")
