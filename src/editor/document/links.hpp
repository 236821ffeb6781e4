#pragma once

#include "editor/document/edit_session.hpp"

// Edits to the links between objects: targets, fields that name one object, as `rides` does, and the outputs of
// placings. A link is known by its entry and its key. Each edit joins the undo step that is open.
namespace fox {

// Maps old ids to new ones. An empty new id removes the link. A key that ends in a full stop stands for every object
// inside the placing of that id.
using Renamings = NameMap<std::string>;

// Returns what a link writes to name this entry or, for a placing, how such a name begins. It is empty if the entry has
// no id.
std::string link_name(LevelSection section, const std::string& id);
std::string renamed_id(const std::string& id, const Renamings& renamings);

void write_link(EditSession& session, LevelEntryRef ref, std::string_view key, const std::vector<std::string>& ids);
void relink(EditSession& session, LevelEntryRef ref, const Renamings& renamings);
// Relinks every entry. Links to an id that another object still has are left alone.
void relink_all(EditSession& session, const Renamings& renamings);
// Changes the id of an object or a placing, and the links to it. An empty id removes both.
void rename_object(EditSession& session, LevelEntryRef ref, const std::string& id);
// Whether the link can name only one object.
bool is_single_link(const EditSession& session, LevelEntryRef ref, std::string_view key);

// Returns the reason, as a sentence, if the link cannot name the target.
std::optional<std::string> why_not_link(const EditSession& session, LevelEntryRef source, std::string_view key,
                                        const LinkTarget& target);
// Makes the link name the target, or stops it from doing so if it does already. The target gets an id if it has none.
// Returns false if why_not_link() gives a reason.
bool toggle_link(EditSession& session, LevelEntryRef source, std::string_view key, const LinkTarget& target);
// Returns the object at the point that the link can name or, if there is none, any object there.
std::optional<LinkTarget> link_target_at(EditSession& session, LevelEntryRef source, std::string_view key, Vec2 point);

// These return the entries that this one links to, and those that link to it.
std::vector<LevelEntryRef> links_from(const EditSession& session, LevelEntryRef ref);
std::vector<LevelEntryRef> links_to(const EditSession& session, LevelEntryRef ref);

}  // namespace fox
