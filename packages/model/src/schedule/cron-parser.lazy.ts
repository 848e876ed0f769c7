import { CronExpressionParser } from "cron-parser";
export default () => CronExpressionParser;
