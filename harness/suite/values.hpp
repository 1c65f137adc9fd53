#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Reading the values of options as people type them. Each function throws std::invalid_argument, saying what it
/// expected; the caller adds the option's name or the place in the file.
namespace harness::values {

/// The trimmed parts between any of the separators. Blank text has none.
std::vector<std::string> split(std::string_view text, std::string_view separators = ",");

double number(std::string_view text, double least, double most);
int wholeNumber(std::string_view text, int least, int most);
/// Separated by commas. A count of 0 takes any number of them.
std::vector<double> numbers(std::string_view text, std::size_t count);
/// Rows of `count` numbers, each in brackets or ended by a semicolon. One row needs neither.
std::vector<std::vector<double>> rows(std::string_view text, std::size_t count);
bool truth(std::string_view text);
/// The index among `names`, which are separated by '|'. Letter case is ignored.
int choice(std::string_view text, std::string_view names);

} // namespace harness::values
