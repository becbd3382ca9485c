// Numbers and dates as the locale writes them. A day is a number such as 20261225.
import { browserTags, locale } from "../boot/language.js";

const NUMBERS = {
  number: {},
  decimal: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  percent: { style: "percent" },
};
const DATES = {
  date: { dateStyle: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
};
const LONGEST_WEEKDAY = 6; // Characters that fit over a day of the narrowest calendar.
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => Date.UTC(2024, 0, day));
const made = new Map();

const dates = (tag, options) =>
  new Intl.DateTimeFormat(tag, { ...options, calendar: "gregory", timeZone: "UTC" });

function make(tag, kind) {
  if (kind in NUMBERS) {
    return new Intl.NumberFormat(tag, NUMBERS[kind]);
  }
  const usual = dates(tag, DATES[kind]);
  // Portugal's short weekdays are whole words.
  const tooLong = (day) => usual.format(day).length > LONGEST_WEEKDAY;
  return kind === "weekday" && WEEK.some(tooLong) ? dates(tag, { weekday: "narrow" }) : usual;
}

function formatter(kind) {
  const tag = locale();
  const name = `${tag} ${kind}`;
  if (!made.has(name)) {
    made.set(name, make(tag, kind));
  }
  return made.get(name);
}

const dateOf = (day) =>
  new Date(0).setUTCFullYear(Math.floor(day / 10000), (Math.floor(day / 100) % 100) - 1, day % 100);

export const format = (kind, value) =>
  formatter(kind).format(kind in DATES ? dateOf(value) : value);

/**
 * By the browser's first language, whether or not we speak it. Monday is 0.
 * Firefox's Intl does not know it, so the build lists each weekday's regions.
 */
export function firstWeekday() {
  const { region } = new Intl.Locale(browserTags()[0] ?? locale()).maximize();
  const begins = (regions) => regions.split(" ").includes(region);
  return Math.max(SITE.firstWeekdays.findIndex(begins), 0);
}
