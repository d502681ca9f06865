export { childEnvironment } from "./child-environment.ts";
export { checkHost } from "./http/address-rule.ts";
export { createGuardedFetch } from "./http/guarded-fetch.ts";
export { httpFetch } from "./http/http-fetch.ts";
export { loadPrices, type MeteredRequest, type PriceRequest } from "./prices.ts";
export { findSecrets, type Secret } from "./secrets/find-secrets.ts";
export { createRedactor, maskSecrets, SECRET_MASK } from "./secrets/mask.ts";
