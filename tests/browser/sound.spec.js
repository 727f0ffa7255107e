// Sound effects, vibration and reading aloud, as far as they reach the browser.
import { saveOf } from "./support/referee.js";
import { expect, test } from "./support/test.js";

/** Counts the buffers that are made and played, and the vibrations. */
function watchAudio() {
  const { start } = AudioBufferSourceNode.prototype;
  const { createBuffer } = AudioContext.prototype;
  window.felt = { made: 0, played: 0, buzzes: 0 };
  navigator.vibrate = () => ++window.felt.buzzes;
  AudioContext.prototype.createBuffer = function (...shape) {
    window.felt.made++;
    return createBuffer.apply(this, shape);
  };
  AudioBufferSourceNode.prototype.start = function (when) {
    if (this.buffer.getChannelData(0).some((sample) => sample > 0.05)) window.felt.played++;
    start.call(this, when);
  };
}

/** Replaces the speech synthesiser by one with only a remote voice, whose `queue` holds what it has yet to say. */
function mockSpeech() {
  const voices = [{ voiceURI: "server", lang: "en-US", localService: false, default: true }];
  const synthesis = {
    queue: [],
    getVoices: () => voices,
    speak: ({ text, voice }) => synthesis.queue.push(`${voice.voiceURI}: ${text}`),
    cancel: () => (synthesis.queue = []),
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

test("sounds are made before the first touch, come with vibration, and stop with one switch", async ({ page, player, site }) => {
  await page.addInitScript(watchAudio);
  const felt = () => expect.poll(() => page.evaluate(() => window.felt));
  await player.resume(site.url, saveOf());
  await felt().toEqual({ made: 11, played: 0, buzzes: 0 });
  await player.play(["a1"]);
  await felt().toEqual({ made: 11, played: 2, buzzes: 1 });

  for (const name of ["Menu", "Settings"]) await player.button(name).tap();
  await page.getByRole("switch", { name: "Sounds and vibration" }).tap();
  await player.button("Close").tap();
  await player.play(["t1"]);
  await felt().toEqual({ made: 11, played: 2, buzzes: 1 });
});

test("only a voice on the device reads aloud, and new speech replaces old", async ({ page, player, site }) => {
  await page.addInitScript(mockSpeech);
  const queue = () => expect.poll(() => page.evaluate(() => speechSynthesis.queue));
  await player.resume(site.url, saveOf());
  for (const name of ["Menu", "Settings"]) await player.button(name).tap();
  await page.getByRole("switch", { name: "Read aloud" }).tap();
  await expect(page.getByText("This device has no voice")).toBeVisible();
  await queue().toEqual([]);

  await page.evaluate(() => {
    speechSynthesis.getVoices().push({ voiceURI: "device", lang: "en_GB", localService: true, default: false });
    speechSynthesis.onvoiceschanged();
  });
  await expect(page.getByText("This device has no voice")).toHaveCount(0);
  await queue().toEqual(["device: Read aloud"]);
  await player.button("Close").tap();
  await queue().toEqual(["device: Blue", "device: Your turn"]);
  await player.play(["a1"]);
  await queue().toEqual(["device: Yellow", "device: Your turn"]);
});
