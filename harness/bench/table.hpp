#pragma once

#include <string>
#include <variant>
#include <vector>

namespace harness {

/// One measure's results, for both the terminal and JSON.
struct Table {
    struct Column {
        std::string name;
        int decimals = 0;
    };
    /// A number that is NaN was not measurable.
    using Cell = std::variant<std::string, double>;

    std::string name;
    std::string title;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
};

std::string toText(const Table& table);
/// An object with the driver and, under each table's name, an array with an object for each row.
std::string toJson(const std::vector<Table>& tables, const std::string& driver);

} // namespace harness
