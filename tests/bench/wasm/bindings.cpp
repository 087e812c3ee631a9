#include <emscripten/bind.h>

#include "tests/bench/workloads.h"

namespace plyground::bench {
namespace {

class Prepared {
 public:
  explicit Prepared(int index) : run_(all_workloads()[index].prepare()) {}
  std::string run() const { return std::to_string(run_()); }

 private:
  Workload::Run run_;
};

emscripten::val list_workloads() {
  emscripten::val list = emscripten::val::array();
  for (const Workload& workload : all_workloads()) {
    emscripten::val item = emscripten::val::object();
    item.set("name", workload.name);
    item.set("unit", workload.unit);
    item.set("units", static_cast<double>(workload.units));
    item.set("baseline", workload.baseline);
    list.call<void>("push", item);
  }
  return list;
}

}  // namespace

EMSCRIPTEN_BINDINGS(bench) {
  emscripten::function("listWorkloads", &list_workloads);
  emscripten::class_<Prepared>("Prepared").constructor<int>().function("run", &Prepared::run);
}

}  // namespace plyground::bench
