# Makes the database: an office move, with people, issues and projects in near twins.
ActiveRecord::Migration.verbose = false
ActiveRecord::Base.connection.migration_context.migrate
ActiveRecord::Base.descendants.each(&:reset_column_information)
Redmine::DefaultData::Loader.load('en')
Setting.gravatar_enabled = '0'
Setting.notified_events = []

admin = User.find_by_login('admin')
admin.password = admin.password_confirmation = ENV.fetch('PASSWORD')
admin.must_change_passwd = false
admin.save!
# Otherwise every edit would also add a watcher.
admin.pref.auto_watch_on = []
admin.pref.save!
User.current = admin

move, old = { 'move' => 'Office Move', 'move-2019' => 'Office Move 2019' }.map do |identifier, name|
  Project.create!(
    name: name, identifier: identifier, is_public: false, trackers: Tracker.all,
    enabled_module_names: %w[issue_tracking time_tracking wiki news calendar gantt documents files]
  )
end

ann, bob, brooks = ['Ann Adler', 'Bob Brook', 'Bob Brooks'].map do |name|
  first, last = name.split
  user = User.new(firstname: first, lastname: last, mail: "#{last.downcase}@example.test")
  user.login = last.downcase
  user.save!
  Member.create!(project: move, user: user, roles: [Role.givable.first])
  user
end

[
  [move, 'Order desks', ann, '2027-03-01'],
  [move, 'Order desk lamps', bob, '2027-03-08'],
  [move, 'Clean cables', nil, nil],
  [move, 'Clean cable trays', brooks, nil],
  [move, 'Return the keys', nil, '2027-04-02'],
  [move, 'Return the key cards', ann, '2027-04-09'],
  [move, 'Water the plants', nil, nil],
  [old, 'Sell the old desks', nil, nil]
].each do |project, subject, assignee, due|
  Issue.create!(
    project: project, tracker: Tracker.find_by_name('Support'), author: admin, subject: subject,
    assigned_to: assignee, due_date: due, priority: IssuePriority.default
  )
end

{ 1 => 1.5, 2 => 4 }.each do |issue, hours|
  TimeEntry.create!(
    issue: Issue.find(issue), user: admin, author: admin, hours: hours, spent_on: '2026-01-12',
    activity: TimeEntryActivity.first, comments: 'Asked for quotes'
  )
end
