// Numbers and dates as the locale writes them. A day is a number such as 20261225.
import { locale } from "../boot/language.js";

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
const made = new Map();

function formatter(kind) {
  const name = `${locale()} ${kind}`;
  if (!made.has(name)) {
    const dates = { ...DATES[kind], calendar: "gregory", timeZone: "UTC" };
    const make = () => new Intl.DateTimeFormat(locale(), dates);
    made.set(name, kind in DATES ? make() : new Intl.NumberFormat(locale(), NUMBERS[kind]));
  }
  return made.get(name);
}

const dateOf = (day) =>
  new Date(0).setUTCFullYear(Math.floor(day / 10000), (Math.floor(day / 100) % 100) - 1, day % 100);

export const format = (kind, value) =>
  formatter(kind).format(kind in DATES ? dateOf(value) : value);

/** Monday is 0. Firefox's Intl does not know it, so the build lists the regions that differ. */
export const firstWeekday = () =>
  SITE.firstWeekdays[new Intl.Locale(locale()).maximize().region] ?? 0;
