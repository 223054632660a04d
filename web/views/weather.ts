// How a kind of weather looks. One of the town's own is drawn as the type that it is like, under its own name.
import type { IconNode } from "lucide";
import type { Description } from "../../wasm/api/types/description.js";
import type { BuiltInWeatherType, WeatherType } from "../../wasm/api/types/input.js";
import { WEATHER_ICONS } from "./icons.js";
import { humanize } from "./labels.js";

export interface WeatherLook {
  icon: IconNode;
  label: string;
  className: string;
}

function isBuiltIn(type: WeatherType): type is BuiltInWeatherType {
  return Object.hasOwn(WEATHER_ICONS, type);
}

/** A what-if may keep a covered spell of a type that the contract has dropped. That looks like clouds. */
export function weatherLook({ weatherTypes }: Description, type: WeatherType): WeatherLook {
  const like = isBuiltIn(type) ? type : (weatherTypes.find((own) => own.weatherType === type)?.like ?? "Cloudy");
  return { icon: WEATHER_ICONS[like], label: like === type ? humanize(type) : type, className: like.toLowerCase() };
}

export function weatherTypesOf({ weatherTypes }: Description): WeatherType[] {
  return [...Object.keys(WEATHER_ICONS), ...weatherTypes.map((own) => own.weatherType)];
}
