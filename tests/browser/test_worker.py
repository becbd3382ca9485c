# A worker that answers every question at once, with the fields in `window.reply`.
FAKE_WORKER = """window.ended = 0;
window.Worker = class {
  postMessage({ id }) { queueMicrotask(() => this.onmessage({ data: { id, answer: "{}", ...reply } })); }
  terminate() { ended += 1; }
};"""
ASK = """async (reply) => {
  window.reply = reply;
  await new Promise((answered) => patience.ask("{}", 1, answered));
  return ended;
}"""


def test_a_large_worker_is_ended_unless_its_search_can_go_on(seat):
    player = seat(script=FAKE_WORKER).visit()
    for megabytes, resumable, ended in ((50, False, 0), (200, True, 0), (200, False, 1)):
        assert player.page.evaluate(ASK, {"heap": megabytes << 20, "resumable": resumable}) == ended
