#pragma once

#include <memory>
#include <unordered_map>

#include "js/inspection.h"
#include "loop/choices.h"
#include "loop/host.h"
#include "record.h"
#include "trace/history.h"

namespace loopscope::bindings {

// A finished trace, in the shapes of wasm-bindings/types/trace.ts. The typed API has checked every argument.
class TraceView {
 public:
  TraceView(std::unique_ptr<Trace> trace, const HostDescription& host, Choices choices)
      : trace_(std::move(trace)), history_(*trace_), host_(host), choices_(std::move(choices)) {}

  val summary();
  val output();
  val placesUsed();
  val stateAt(Step step, std::uint32_t maxItems);
  val events(Step from, Step to);
  val findStep(double from, int direction, const val& query) const;
  Step stepAtTime(double time) const;
  val itemHistory(ItemId id);
  val causesOf(Step step, std::uint32_t max);
  val promisesAt(Step step, std::uint32_t max);
  val timeline(Step from, Step to, std::uint32_t maxSpans);
  val paintAt(Step step) const;
  val decisions();
  val inspection(const Inspection& inspection);

 private:
  val range(SiteId site);
  [[nodiscard]] std::string_view text(TextId id) const { return trace_->texts[id]; }
  [[nodiscard]] std::string_view placeName(PlaceId place) const {
    return place == kNowhere ? "" : host_.places[place].id;
  }
  [[nodiscard]] std::string_view frameName(CalleeId callee) const;
  [[nodiscard]] double timeAt(Step step) const { return milliseconds(trace_->events[step].time); }
  Record itemRecord(ItemId id);
  val item(ItemId id) { return id == 0 ? val::undefined() : itemRecord(id); }
  val event(Step step);
  val end();
  val waitingAt(Step step, std::size_t maxItems);

  std::unique_ptr<Trace> trace_;
  History history_;
  HostDescription host_;
  Choices choices_;
  std::unordered_map<SiteId, val> ranges_;
};

}  // namespace loopscope::bindings
