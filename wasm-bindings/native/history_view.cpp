// The part of TraceView that looks across steps: items' histories, promises, the timeline and decisions.
#include <algorithm>

#include "trace/timeline.h"
#include "trace_view.h"

namespace loopscope::bindings {

Step TraceView::stepAtTime(double time) const {
  const double last = timeAt(trace_->steps() - 1);
  return history_.stepAtTime(std::llround(std::clamp(time, 0.0, last) * kMillisecond));
}

val TraceView::itemHistory(ItemId id) {
  constexpr std::uint32_t kMostListed = 20;
  const Item& row = trace_->items[id];
  const Stay& lastStay = trace_->stays[row.lastStay];
  const std::uint32_t turn = history_.turnOf(id);
  const auto stay = [&](StayId index) -> val {
    const Stay& span = trace_->stays[index];
    Record record;
    record.text("place", placeName(span.place))
        .number("enteredStep", span.entered)
        .number("enteredTime", timeAt(span.entered));
    return span.left == kNever ? record : record.number("leftStep", span.left).number("leftTime", timeAt(span.left));
  };
  // What was running when it was queued has to finish first, and so counts too.
  std::vector<ItemId> behind;
  std::uint32_t behindCount = 0;
  if (lastStay.place != kNowhere && host_.places[lastStay.place].role != Place::Role::Waiting) {
    const std::uint32_t first = history_.turnsBy(lastStay.entered) + 1;
    const std::uint32_t after = history_.turnsBy(std::min(lastStay.left - 1, trace_->steps() - 1)) + 1;
    const ItemId interrupted = history_.runningAt(lastStay.entered);
    if (interrupted != 0 && after - first < kMostListed) behind.push_back(interrupted);
    for (std::uint32_t other = after - std::min(after - first, kMostListed); other < after; ++other) {
      behind.push_back(trace_->turns[other].item);
    }
    behindCount = after - first + (interrupted != 0 ? 1 : 0);
  }
  return itemRecord(id)
      .set("stays", listOf(history_.staysOf(id), stay))
      .optionalStep(turn != 0 ? Literal("startedStep") : Literal("cancelledStep"), row.ended)
      .optionalStep("finishedStep", trace_->turns[turn].finished)
      .set("waitedBehind", listOf(behind, [&](ItemId other) { return item(other); }))
      .number("waitedBehindCount", behindCount);
}

val TraceView::causesOf(Step step, std::uint32_t max) {
  List chain;
  for (ItemId id = history_.runningAt(step); id != 0 && max-- > 0; id = history_.causeOf(id))
    chain.add(itemHistory(id));
  return chain;
}

val TraceView::promisesAt(Step step, std::uint32_t max) {
  const PromiseId last = history_.lastPromiseAt(step);
  const PromiseId first = last - std::min(last, max) + 1;
  std::vector<List> reactions(last + 1 - first);
  for (const ItemId id : history_.reactionsBetween(first <= last ? trace_->promises[first].created : kNever, step)) {
    const PromiseId promise = trace_->items[id].promise;
    if (promise >= first && trace_->promises[promise].settled > step) reactions[promise - first].add(item(id));
  }
  List promises;
  for (PromiseId id = first; id <= last; ++id) {
    const Promise& row = trace_->promises[id];
    Record record;
    record.number("id", id)
        .text("state", "pending")
        .set("range", range(row.site))
        .number("createdStep", row.created)
        .optionalId("source", row.source)
        .optionalId("follows", row.locked <= step ? row.follows : 0)
        .set("reactions", reactions[id - first]);
    if (row.settled <= step) {
      const bool rejected = trace_->events[row.settled].kind == EventKind::PromiseRejected;
      record.text("state", rejected ? "rejected" : "fulfilled")
          .text("value", text(row.value))
          .number("settledStep", row.settled);
    }
    promises.add(record);
  }
  return promises;
}

val TraceView::timeline(Step from, Step to, std::uint32_t maxSpans) {
  return listOf(loopscope::timeline(*trace_, from, to, maxSpans), [&](const Span& span) -> val {
    const bool waiting = !span.running && host_.places[span.place].role == Place::Role::Waiting;
    const std::string_view outsideTurn = waiting ? "waiting" : "queued";
    return Record()
        .text("place", placeName(span.place))
        .text("state", span.running ? "running" : outsideTurn)
        .set("item", item(span.item))
        .number("startStep", span.start)
        .number("endStep", span.end)
        .number("startTime", timeAt(span.start))
        .number("endTime", timeAt(span.end))
        .number("count", span.count);
  });
}

val TraceView::paintAt(Step step) const {
  const Paint* paint = history_.paintAt(step);
  return paint != nullptr ? val(std::string(text(paint->markup))) : val::undefined();
}

val TraceView::decisions() {
  return listOf(choices_.decisions, [&](const Decision& decision) -> val {
    std::vector<ItemId> items = decision.items;
    std::erase(items, 0);
    Record record;
    record.text("topic", decision.topic)
        .number("step", std::min(decision.step, trace_->steps() - 1))
        .number("answer", decision.answer)
        .number("alternatives", decision.alternatives)
        .set("items", listOf(items, [&](ItemId id) { return item(id); }));
    return decision.outcome ? record.flag("outcome", *decision.outcome) : record;
  });
}

}  // namespace loopscope::bindings
