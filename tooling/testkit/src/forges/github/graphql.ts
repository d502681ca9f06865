import type { GraphQLFieldResolver, GraphQLSchema, IntrospectionQuery } from "graphql";
import type { Site, User } from "../stand-in/model.ts";
import { graphRoot } from "./graph.ts";

export interface GraphRequest {
  readonly query?: string;
  readonly variables?: Record<string, unknown>;
}

let schema: Promise<GraphQLSchema> | undefined;

/** Like GitHub, this reports every failure in the document, under status 200. */
export async function runGraphQL(site: Site, user: User, request: GraphRequest): Promise<object> {
  const { graphql, defaultFieldResolver } = await import("graphql");
  schema ??= loadSchema();

  const fieldResolver: GraphQLFieldResolver<object, unknown> = (source, args, context, info) => {
    if (info.fieldName in source) return defaultFieldResolver(source, args, context, info);
    throw new Error(`The stand-in does not model ${info.parentType}.${info.fieldName}`);
  };
  const { data, errors } = await graphql({
    schema: await schema,
    source: request.query ?? "",
    variableValues: request.variables,
    rootValue: graphRoot(site, user),
    fieldResolver,
  });
  // An error's cause is the type that GitHub gives it, such as FORBIDDEN.
  return { data, errors: errors?.map((e) => ({ type: e.originalError?.cause, ...e.toJSON() })) };
}

async function loadSchema(): Promise<GraphQLSchema> {
  const { buildClientSchema } = await import("graphql");
  const published = (await import("@octokit/graphql-schema")).schema;
  return buildClientSchema(published.json as IntrospectionQuery, { assumeValid: true });
}
