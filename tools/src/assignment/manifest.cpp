#include "assignment/manifest.h"

#include "model/conversion.h"

namespace coursekit {

bool Role::has_objects() const {
  return holds_object(returns) || ranges::any_of(parameters, holds_object, &RoleParameter::type);
}

bool Manifest::specifies_data() const {
  return !classes.empty() && ranges::all_of(classes, &Type::is_struct);
}

RoleId Manifest::role_named(const std::string& id) const {
  return roles.id_where([&](const Role& role) { return role.id == id; });
}

Strings Manifest::role_names() const {
  Strings names;
  ranges::transform(roles, std::back_inserter(names), &Role::id);
  return names;
}

double Manifest::hidden_points() const {
  double points = withheld_points;
  for (const Role& role : roles) points += role.hidden_points;
  for (const Game& game : hidden_games) points += game.points;
  for (const Manifest& part : parts) points += part.hidden_points();
  return points;
}

bool Manifest::has_hidden_tests() const {
  return !hidden_games.empty() || ranges::any_of(roles, &Role::has_hidden_cases);
}

Manifest revealed(Manifest manifest) {
  manifest.hidden_tests = HiddenTests::kRevealed;
  append(manifest.games, manifest.hidden_games);
  manifest.rules.clear();
  manifest.answers = {};
  for (Role& role : manifest.roles) role.inputs.reset();
  return manifest;
}

}  // namespace coursekit
