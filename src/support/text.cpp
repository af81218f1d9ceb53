#include "support/text.hpp"

#include <algorithm>
#include <charconv>

#include "support/unicode.hpp"

namespace tromino {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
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
    return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           std::string_view("+,-./:_").find(byte) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) return std::string(text);
  if (printable(text) == text) return cat('\'', replace_all(text, "'", R"('\'')"), '\'');
  std::string word = "$'";
  for (const char byte : text) word += plain(byte) ? std::string(1, byte) : octal_escape(byte);
  return word + '\'';
}

}  // namespace tromino
