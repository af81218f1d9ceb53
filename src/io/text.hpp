// Small helpers for messages, and what it takes to keep users' UTF-8 from acting on a terminal.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tromino/geometry.hpp"

namespace tromino {

// A text, a character or an integer, as an argument of cat().
struct Fragment {
  Fragment(const char* its_text) : text(its_text) {}
  Fragment(std::string_view its_text) : text(its_text) {}
  Fragment(const std::string& its_text) : text(its_text) {}
  Fragment(const char& character) : text(&character, 1) {}
  Fragment(std::integral auto value) : number(static_cast<std::int64_t>(value)) {}

  std::string_view text;
  std::optional<std::int64_t> number;
};

std::string joined(std::initializer_list<Fragment> fragments);

// Streams would do it, but their start-up costs more than a small board does.
std::string cat(const auto&... parts) { return joined({parts...}); }

std::string join(const auto& texts, std::string_view between) {
  std::string text;
  std::string_view before;
  for (const auto& part : texts) {
    text.append(before).append(part);
    before = between;
  }
  return text;
}

inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
inline bool is_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
inline bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

Index size_of(const auto& container) { return static_cast<Index>(container.size()); }

std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trim(std::string_view text, std::string_view blanks = " \t");
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// A decimal integer, with nothing around it.
std::optional<std::int64_t> parse_integer(std::string_view text);

// "row 2, column 3", from 1 as --rows and --cols count.
std::string place_of(Cell cell);

// "5x9", rows first.
std::string size_text(const Window& window);

// "1 row", "2 rows".
std::string counted(std::int64_t count, std::string_view noun);

// Fills the text up with spaces to this many terminal columns.
std::string pad_left(std::string_view text, std::size_t width);
std::string pad_right(std::string_view text, std::size_t width);

// The text between quotes, escaped, and cut short after `limit` bytes.
std::string quote(std::string_view text, std::size_t limit = 32);

// The first lines of a text, each escaped, cut short and indented.
std::string indented(std::string_view text, std::size_t most_lines);

// One word that this system's shell reads back as this text, with no control character in it.
// On Windows that is cmd, which has no way to spell one, so there it is merely shown.
std::string shell_word(std::string_view text);

// A command for that shell, which prints these lines.
std::string printing_command(std::string_view lines);

// The text in quotes, as a Windows program expects one argument in its command line.
std::string windows_argument(std::string_view text);

// The words of a text in lines of at most `width` columns, unless one word is longer.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

// Needs: printable text.
std::string xml_text(std::string_view text);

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
