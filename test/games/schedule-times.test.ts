import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { localDates } from "../../src/games/daily/calendar.ts";
import {
  dayName,
  EVERY_DAY,
  parseDays,
  parseTime,
  runAfter,
} from "../../src/games/schedules/times.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { MINUTE } from "../../src/support/time.ts";

test.each([
  ["19:30", "19:30"],
  ["7:30pm", "19:30"],
  [" 7.30 P.M. ", "19:30"],
  ["7 pm", "19:00"],
  ["19h30", "19:30"],
  ["19h", "19:00"],
  ["1930", "19:30"],
  ["930", "09:30"],
  ["9", "09:00"],
  ["12am", "00:00"],
  ["12:15pm", "12:15"],
  ["Noon", "12:00"],
  ["１９：３０", "19:30"],
])("%s is the time %s", (typed, time) => {
  expect(new Date(parseTime(typed) * MINUTE).toISOString().slice(11, 16)).toBe(time);
});

test.each([
  "",
  "24:00",
  "19:60",
  "19:3",
  "0am",
  "13pm",
  "7:30 EST",
  "-1",
  "tea time",
  "constructor",
])("%j is no time", (typed) => expect(() => parseTime(typed)).toThrow("schedule.badTime"));

test.each([
  ["fri", "en", [5]],
  ["Wed, MON,wed", "en", [1, 3]],
  ["tuesdays and thurs", "en", [2, 4]],
  ["mon - fri", "en", [1, 2, 3, 4, 5]],
  ["fri-mon", "en", [1, 5, 6, 7]],
  ["weekends", "en", [6, 7]],
  ["every day", "en", EVERY_DAY],
  ["every Sunday", "de", [7]],
  ["mo,mi", "de", [1, 3]],
  ["segunda-feira, sáb", "pt", [1, 6]],
  ["cuma, pazar", "tr", [5, 7]],
] as const)("%s in %s is the days %j", (typed, language, days) => {
  expect(parseDays(typed, language)).toEqual(days);
});

test.each(["", ",", "t", "funday", "mon,xyz", "mon-", "mon-wed-fri", "5"])(
  "%j is no days",
  (typed) => {
    expect(() => parseDays(typed, "en")).toThrow("schedule.badDays");
  },
);

test.each(LANGUAGES)(
  "in %s, every day's name is read, and so are the option's examples",
  (language) => {
    for (const length of ["long", "short"] as const) {
      const read = EVERY_DAY.flatMap((day) => parseDays(dayName(day, language, length), language));
      expect(read).toEqual(EVERY_DAY);
    }
    const about = translatorFor(language).say("about.admin.schedule.days");
    const [, one = "", two = ""] = /(\p{L}+) \p{L}+ (\p{L}+,\p{L}+)/u.exec(about) ?? [];
    expect([parseDays(one, language), parseDays(two, language)]).toEqual([[5], [1, 3]]);
  },
);

// Santiago skips and repeats midnight itself, and Lord Howe's clocks move by half an hour.
test.each([
  ["Europe/Berlin", "2027-03-26", "2027-10-29"],
  ["America/New_York", "2027-03-12", "2027-11-05"],
  ["America/Santiago", "2027-04-02", "2027-09-03"],
  ["Australia/Lord_Howe", "2027-04-02", "2027-10-01"],
])(
  "in %s, any time of day comes once a day through both changes of the clocks",
  (zone, ...dates) => {
    const dateAt = localDates(zone);
    for (const date of dates) {
      for (const time of [0, 30, 60, 90, 105, 120, 150, 180, 23 * 60 + 30]) {
        const runs = [runAfter(Date.parse(date), { time, days: EVERY_DAY }, zone)];
        while (runs.length < 5)
          runs.push(runAfter(runs.at(-1) ?? 0, { time, days: EVERY_DAY }, zone));
        const days = runs.map((at) => dateAt(at) - dateAt(runs[0] ?? 0));
        expect([date, time, days]).toEqual([date, time, [0, 1, 2, 3, 4]]);
      }
    }
  },
);

test("a run is never in the past, even during the hour that the clocks repeat", () => {
  const secondPass = Date.parse("2027-10-31T01:10Z");
  expect(runAfter(secondPass, { time: 150, days: EVERY_DAY }, "Europe/Berlin")).toBeGreaterThan(
    secondPass,
  );
});
