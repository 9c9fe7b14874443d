#pragma once

#include <map>

#include "hosts/browser/agent.h"

namespace loopscope::browser {

constexpr Nanos kFramePeriod = 1000 * kMillisecond / 60;

// Frames and what runs in them. A frame that only paints runs none of the snippet's code, so it is no task and takes
// part in no race.
class Rendering {
 public:
  explicit Rendering(Agent& agent);
  void bind(const Value& natives);

  // Paints what has changed if a frame falls before `time`, up to which the loop has nothing to run.
  void paintBy(Nanos time);
  // When the frame that the snippet asked for is due, if it did.
  [[nodiscard]] std::optional<Moment> awaitedFrame() const;
  // An idle period usually starts after a frame that has been asked for, unless that must wait for its beat.
  void renderBeforeIdling();

 private:
  Value requestAnimationFrame(const Call& call);
  Value cancelAnimationFrame(const Call& call);
  Value invalidate(const Call& call);

  void requestFrame();
  [[nodiscard]] Nanos untilRefresh(Nanos time) const;
  void updateTheRendering();
  void runAnimationFrameCallbacks();
  void broadcastResizeObservations();
  void paint(bool isLast);

  Agent& agent_;
  std::map<int, ItemId> callbacks_;
  int lastId_ = 0;
  ItemId frame_ = 0;
  Moment frameDue_;
  bool frameKeepsBeat_ = false;
  // The display's refresh that the last frame belonged to.
  std::optional<Moment> refresh_;
  Nanos lastFrame_;
  bool observesResizes_ = false;
  // When the page's changes are due on the screen, if it has any.
  std::optional<Nanos> paintDue_;
  bool paintIsOwed_ = false;
};

}  // namespace loopscope::browser
