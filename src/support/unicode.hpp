// What little we need to know about UTF-8 to keep users' text from acting on a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tromino {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr char control_z = '\x1A';

// The bytes of the first character, or one byte if they are not UTF-8. Needs: some text.
std::string_view first_character(std::string_view text);
std::vector<std::string_view> characters(std::string_view text);

bool is_utf8(std::string_view text);

// Whether the text starts as UTF-16 does, which Windows PowerShell writes for `>`.
bool starts_as_utf16(std::string_view text);

// Controls, invisible characters and stray bytes become escapes such as \x1B.
std::string printable(std::string_view text);

// Such as \033, which C++ and the shell both read, whatever follows it.
std::string octal_escape(char byte);

// How many terminal columns printable text takes.
std::size_t columns(std::string_view text);

}  // namespace tromino
