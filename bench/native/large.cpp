// Compiled with -g, this gives a large module of the kind that clang makes: templates, exceptions and debug info.
#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <regex>
#include <sstream>
#include <unordered_map>
#include <variant>

template <int N> struct Item {
  std::string label;
  std::variant<int, double, std::string> value;
  bool operator<(const Item &other) const { return label < other.label; }
};

template <int N> size_t tally(const std::string &text) {
  std::vector<Item<N>> items;
  std::map<Item<N>, std::shared_ptr<Item<N>>> sorted;
  std::unordered_map<std::string, std::deque<Item<N>>> groups;
  std::istringstream words(text);
  for (std::string word; words >> word;) items.push_back({word, N});
  std::stable_sort(items.begin(), items.end());
  std::function<void(const Item<N> &)> file = [&](const Item<N> &item) {
    sorted[item] = std::make_shared<Item<N>>(item);
    groups[item.label].push_back(item);
  };
  std::for_each(items.begin(), items.end(), file);
  if constexpr (N > 0) return sorted.size() + groups.size() + tally<N - 1>(text);
  return std::regex_search(text, std::regex("[a-z]+"));
}

int main(int, char **argv) { return tally<11>(argv[0]); }
