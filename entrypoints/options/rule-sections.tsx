import { type Thresholds, thresholdsSchema } from '../../lib/protocol/thresholds';
import { DEFAULT_SETTINGS } from '../../lib/storage/settings/schema';
import { Field, type Form } from './field';
import { Section } from './section';
import { readingsOfSites, readingsOfWords } from './understood';

const DEFAULTS = thresholdsSchema.parse({});

const THRESHOLDS: Record<keyof Thresholds, [label: string, hint: string]> = {
  goal_done: ['Goal reached', 'Check for DONE when Jev is this sure.'],
  stuck: ['Stuck', 'Ask for help when Jev is this sure of it.'],
  destructive: ['Irreversible', 'Ask you when Jev is this sure of it.'],
  action: ["Jev's action", 'Ask for help below this confidence.'],
  confidence: ["Other deciders' action", 'Ask for help below this confidence.'],
  target: ['Target', 'Ask for help below this confidence.'],
  top_probability: ['Likeliest target', 'Ask for help below this probability.'],
  target_lead: ['Lead of the target', 'Ask for help when it leads by less.'],
};

const SITE_FIELDS = [
  {
    list: 'never',
    label: 'Never act on',
    placeholder: 'Such as bank.example',
    hint: 'jevw does not open, read or touch these.',
  },
  {
    list: 'only',
    label: 'Keep to',
    placeholder: 'Every site',
    hint: 'If you list any, all others are barred.',
  },
  {
    list: 'read_only',
    label: 'Read only on',
    placeholder: 'Such as mail.example',
    hint: 'jevw may look and search there, and nothing that it does may write.',
  },
  {
    list: 'rehearse',
    label: 'Rehearse on',
    placeholder: 'Such as shop.example',
    hint: 'A run there stops at its first write, and shows it unsent.',
  },
] as const;

export function SiteSection({ form }: { form: Form }) {
  return (
    <Section
      title="Site rules"
      about="They hold for the popup, the command line and agents alike. Put entries on separate lines, or commas between them. You can paste an address."
    >
      {SITE_FIELDS.map(({ list, ...words }) => (
        <Field
          key={list}
          form={form}
          name={`sites.${list}`}
          kind="lines"
          readings={readingsOfSites(form.values[`sites.${list}`] ?? '', list)}
          {...words}
        />
      ))}
      <Field
        form={form}
        name="pause_before"
        kind="lines"
        label="Pause before"
        readings={readingsOfWords(form.values.pause_before ?? '')}
        placeholder="Such as publish, archive"
        hint="A control with one of these words waits for your approval."
      />
    </Section>
  );
}

export function ThresholdSection({ form }: { form: Form }) {
  return (
    <Section
      title="Thresholds"
      about="Each is from 0 to 1, or a percentage. An empty one has the default shown."
    >
      {thresholdsSchema.keyof().options.map((name) => (
        <Field
          key={name}
          form={form}
          name={`thresholds.${name}`}
          kind="number"
          label={THRESHOLDS[name][0]}
          hint={THRESHOLDS[name][1]}
          placeholder={String(DEFAULTS[name])}
        />
      ))}
    </Section>
  );
}

export function RetentionSection({ form }: { form: Form }) {
  const { days, receipts } = DEFAULT_SETTINGS.retention;
  return (
    <Section
      title="Retention"
      about="Past either limit, whole runs are deleted, oldest first. A lower limit deletes as soon as you save."
    >
      <Field
        form={form}
        name="retention.days"
        kind="number"
        label="Days to keep"
        placeholder={String(days)}
      />
      <Field
        form={form}
        name="retention.receipts"
        kind="number"
        label="Most receipts"
        placeholder={String(receipts)}
      />
    </Section>
  );
}
