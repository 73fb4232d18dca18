// Ordinary modern C++, for the templates that it instantiates. It is compiled and never run.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <sstream>
#include <thread>
#include <unordered_map>
#include <variant>
#include <vector>

struct Part {
  std::string name;
  std::vector<double> sizes;
  std::map<std::string, int> stock;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Part, name, sizes, stock)

class Store {
 public:
  virtual ~Store() = default;
  virtual std::optional<Part> find(const std::string &name);
  void load(std::istream &in);
  std::string report() const;

 private:
  std::mutex lock;
  std::unordered_map<std::string, std::shared_ptr<Part>> parts;
  std::vector<std::function<void(const Part &)>> listeners;
};

std::optional<Part> Store::find(const std::string &name) {
  std::lock_guard<std::mutex> held(lock);
  auto found = parts.find(name);
  return found == parts.end() ? std::nullopt : std::optional<Part>(*found->second);
}

void Store::load(std::istream &in) {
  for (Part &part : nlohmann::json::parse(in).get<std::vector<Part>>()) {
    std::sort(part.sizes.begin(), part.sizes.end());
    for (auto &listener : listeners) listener(part);
    parts[part.name] = std::make_shared<Part>(part);
  }
}

std::string Store::report() const {
  std::set<std::variant<int, std::string>> keys;
  std::ostringstream out;
  for (const auto &[name, part] : parts) {
    keys.insert(name);
    out << nlohmann::json(*part).dump(2) << '\n';
  }
  for (const auto &key : keys) std::visit([&](const auto &each) { out << each; }, key);
  return out.str();
}
