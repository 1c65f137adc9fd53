#include "harness/bench/table.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace harness {

std::string toText(const Table& table) {
    std::vector<std::string> lines(table.rows.size() + 1);
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Table::Column& column = table.columns[index];
        std::vector<std::string> cells{column.name};
        bool numeric = false;
        for (const std::vector<Table::Cell>& row : table.rows) {
            const double* number = std::get_if<double>(&row.at(index));
            numeric = numeric || number != nullptr;
            cells.push_back(!number               ? std::get<std::string>(row[index])
                            : std::isnan(*number) ? "-"
                                                  : fmt::format("{:.{}f}", *number, column.decimals));
        }
        const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
        for (std::size_t line = 0; line < lines.size(); ++line)
            lines[line] +=
                numeric ? fmt::format("  {:>{}}", cells[line], width) : fmt::format("  {:<{}}", cells[line], width);
    }
    std::string text = table.title + '\n';
    for (const std::string& line : lines)
        text += line + '\n';
    return text;
}

std::string toJson(const std::vector<Table>& tables, const std::string& driver) {
    nlohmann::ordered_json json{{"driver", driver}};
    for (const Table& table : tables) {
        for (const std::vector<Table::Cell>& row : table.rows) {
            nlohmann::ordered_json& object = json[table.name].emplace_back();
            for (std::size_t index = 0; index < row.size(); ++index)
                std::visit([&](const auto& value) { object[table.columns[index].name] = value; }, row[index]);
        }
    }
    return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

} // namespace harness
