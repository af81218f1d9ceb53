#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <initializer_list>
#include <utility>

#include "io/platform.hpp"
#include "tromino/labels.hpp"

namespace tromino {
namespace {

constexpr char32_t not_text = 0xFFFFFFFF;

struct Decoded {
  char32_t code;
  std::size_t size;
};

bool among(char32_t code, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::ranges::any_of(
      ranges, [code](const auto& range) { return range.first <= code && code <= range.second; });
}

// The standard library's decoders depend on the locale, or are deprecated.
Decoded decode(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return {not_text, 1};
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (starts_character(byte)) return {not_text, 1};
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  const bool valid = code >= least[size] && among(code, {{0, 0xD7FF}, {0xE000, 0x10FFFF}});
  return valid ? Decoded{code, size} : Decoded{not_text, 1};
}

bool is_hidden(char32_t code) {
  return among(code, {{0, 0x1F},
                      {0x7F, 0xA0},
                      {0xAD, 0xAD},
                      {0x61C, 0x61C},
                      {0x2000, 0x200F},
                      {0x2028, 0x202F},
                      {0x205F, 0x206F},
                      {0xFEFF, 0xFEFF},
                      {0xFFFE, 0xFFFF},
                      {not_text, not_text}});
}

bool is_wide(char32_t code) {
  return among(code, {{0x1100, 0x115F},
                      {0x2E80, 0xA4CF},
                      {0xAC00, 0xD7A3},
                      {0xF900, 0xFAFF},
                      {0xFF00, 0xFF60},
                      {0x1F300, 0x1FAFF},
                      {0x20000, 0x3FFFD}});
}

std::string escape(const char* pattern, char byte) {
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), pattern, static_cast<unsigned char>(byte));
  return text.data();
}

// A caret takes the meaning from the character after it in cmd.
std::string with_carets(std::string text) {
  for (const char special : std::string_view("^\"%&()<>|")) {
    text = replace_all(text, cat(special), cat('^', special));
  }
  return text;
}

// Quotes protect all from cmd but a percent sign and another quote.
std::string for_cmd(const std::string& quoted) {
  return quoted.find_first_of("\"%", 1) + 1 < quoted.size() ? with_carets(quoted) : quoted;
}

}  // namespace

std::string_view first_character(std::string_view text) {
  return text.substr(0, decode(text).size);
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> result;
  for (; !text.empty(); text.remove_prefix(result.back().size())) {
    result.push_back(first_character(text));
  }
  return result;
}

bool is_utf8(std::string_view text) {
  const std::vector<std::string_view> parts = characters(text);
  return std::ranges::none_of(parts,
                              [](std::string_view one) { return decode(one).code == not_text; });
}

bool starts_as_utf16(std::string_view text) {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

std::string printable(std::string_view text) {
  std::string result;
  for (const std::string_view character : characters(text)) {
    if (character == "\t" || character == "\n") {
      result += character == "\t" ? "\\t" : "\\n";
    } else if (is_hidden(decode(character).code)) {
      for (const char byte : character) result += escape("\\x%02X", byte);
    } else {
      result += character;
    }
  }
  return result;
}

std::string octal_escape(char byte) { return escape("\\%03o", byte); }

std::size_t columns(std::string_view text) {
  std::size_t count = 0;
  for (const std::string_view one : characters(text)) count += is_wide(decode(one).code) ? 2U : 1U;
  return count;
}

std::string joined(std::initializer_list<Fragment> fragments) {
  std::string text;
  for (const Fragment& fragment : fragments) {
    fragment.number ? text += std::to_string(*fragment.number) : text += fragment.text;
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string_view trim(std::string_view text, std::string_view blanks) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t value = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return value;
}

std::string place_of(Cell cell) { return cat("row ", cell.row + 1, ", column ", cell.col + 1); }

std::string size_text(const Window& window) { return cat(window.height(), 'x', window.width()); }

std::string counted(std::int64_t count, std::string_view noun) {
  return cat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string pad_left(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, columns(text)), ' ').append(text);
}

std::string pad_right(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, columns(text)), ' ');
}

std::string quote(std::string_view text, std::size_t limit) {
  std::size_t size = 0;
  while (size < std::min(limit, text.size())) size += first_character(text.substr(size)).size();
  return cat('\'', printable(text.substr(0, size)), size < text.size() ? "...'" : "'");
}

std::string indented(std::string_view text, std::size_t most_lines) {
  std::string result;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == most_lines) return result + "  ...\n";
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::string quoted = quote(line.substr(0, line.find_last_not_of('\r') + 1), 200);
    result += cat("  ", quoted.substr(1, quoted.size() - 2), '\n');
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return result;
}

std::string shell_word(std::string_view text) {
  const auto plain = [](char byte) {
    return is_digit(byte) || is_letter(byte) || std::string_view("+-./:_").contains(byte) ||
           byte == (platform::is_windows ? '\\' : ',');
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  if (platform::is_windows) return for_cmd(windows_argument(printable(text)));
  if (printable(text) == text) return cat('\'', replace_all(text, "'", R"('\'')"), '\'');
  std::string word = "$'";
  for (const char byte : text) word += plain(byte) ? std::string(1, byte) : octal_escape(byte);
  return word + '\'';
}

std::string printing_command(std::string_view lines) {
  if (!platform::is_windows) {
    const std::string escaped = replace_all(replace_all(lines, "\\", "\\\\"), "%", "%%");
    return "printf " + shell_word(replace_all(escaped, "\n", "\\n"));
  }
  if (lines.ends_with('\n')) lines.remove_suffix(1);
  std::vector<std::string> echoes;
  for (const std::string_view line : split(lines, '\n')) {
    // After a space, echo would obey an empty line, or a word such as "off".
    const bool is_number = !line.empty() && is_digit(line[0]);
    echoes.push_back(cat(is_number ? "echo " : "echo.", with_carets(printable(line)), '&'));
  }
  // In brackets, or without the last &, lines would gain a space when they are piped.
  return "cmd /c " + for_cmd(cat('"', join(echoes, " "), '"'));
}

std::string windows_argument(std::string_view text) {
  // Backslashes are doubled where a quote follows them, and only there.
  std::string word = "\"";
  std::size_t backslashes = 0;
  for (const char byte : text) {
    word.append(byte == '"' ? backslashes + 1 : 0, '\\') += byte;
    backslashes = byte == '\\' ? backslashes + 1 : 0;
  }
  return word.append(backslashes, '\\') + '"';
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    const bool fits = !lines.empty() && columns(lines.back()) + 1 + columns(word) <= width;
    if (!fits) lines.emplace_back();
    lines.back() += cat(fits ? " " : "", word);
  }
  return lines;
}

std::string xml_text(std::string_view text) {
  const std::string code = replace_all(replace_all(text, "&", "&amp;"), "\"", "&quot;");
  return replace_all(replace_all(code, "<", "&lt;"), ">", "&gt;");
}

}  // namespace tromino
