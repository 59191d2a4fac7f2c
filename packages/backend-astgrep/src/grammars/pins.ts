// The exact `@ast-grep/lang-*` releases that are installed on first use.

export interface Pin {
  version: string;
  /** Of the tarball, as `npm view PACKAGE@VERSION dist.integrity` prints it. */
  integrity: string;
}

export const PINS: Record<string, Pin> = {
  bash: {
    version: '0.0.8',
    integrity: 'sha512-qFykSsOdBv35I1rtt2PstJ4luzV9J1YCiFZBgySI8UPOh+TFnmpdlq9CrryNOj0Q7f6zZhc1OIau+/mUSs6HAg==',
  },
  cpp: {
    version: '0.0.6',
    integrity: 'sha512-VsNr3fzgV969wuWnno7Rb2LexpeO9TwVBiwnCeH9NsDD6/v7Vr529FJF07E2bAsQjB2HPdljY2/a11GbT3xG9A==',
  },
  csharp: {
    version: '0.0.6',
    integrity: 'sha512-9Aq0WvJ5wRdJ+iply7H2Aq89o2BOdxFXh3H9tLvf8DryyHgWAQA/CRKUw1HjV8Q4ABUZFl1vLq9Uv3t0gQtZdQ==',
  },
  dart: {
    version: '0.0.7',
    integrity: 'sha512-9tTkOnw10g+/cgt8jw1XqZ0AKLDXoKYP1HoY3reZPQLhk4IWs8mNAu4Yd6E80CdQ2sJ10+L7wv1C16jTt4Yirw==',
  },
  elixir: {
    version: '0.0.7',
    integrity: 'sha512-oKaLIX62nMb1H/utcbRe67eHooY7tobUniuUtNb8T5B/vfaFYAec2qCJbdFEh0sng69LwmOU9ojikAMRWkVFXw==',
  },
  json: {
    version: '0.0.6',
    integrity: 'sha512-xb4OXtyuyY9RqUs5Af4Jb5hAJcBD0hGD1rJSQm1chJqdWOjhM6G7V2vHLx6B8M9uXuTBnaNs4U4OccMp+e95JQ==',
  },
  kotlin: {
    version: '0.0.7',
    integrity: 'sha512-+rXVbmESlE5c3QQGl/si0BRj/aC/v6P8Tw//8UxojoqlfZDISG95bHeVRZxb4NuEkt0kFFRn7Lbi9DsHXn8MbA==',
  },
  lua: {
    version: '0.0.7',
    integrity: 'sha512-xGJpC06HTGSb2KPD5YEuzdj7wo4ZRCkMPWWUCzXUqP8stkoJYp2SW6VExeInSIMLnGyEMQAGdjCWttgyRzTGOQ==',
  },
  markdown: {
    version: '0.0.3',
    integrity: 'sha512-+GP6a/IHOdm6emwrJZO4I/uHg2DXHTr1t9VQ0FxujAi3wclqBQDveAmxTkKw/XA6mFJzIO/s8ERH3msScmJgPw==',
  },
  php: {
    version: '0.0.7',
    integrity: 'sha512-cDCcgSRj4eL8QnEivUbxYVSUn4PESyLdp6RuFvYw2gMOb8qzfR1FTq503D9tZ5pqvZCALR3KrbVNzc8SHaQs7Q==',
  },
  ruby: {
    version: '0.0.7',
    integrity: 'sha512-tSoj96K/saNfz2wqLZPtKPhwGsRsveydv1FIce9KbXVmxmk+9cerg+LqPS9A8CO3OMQj6LFr1J2Jyr7A/KMpZQ==',
  },
  scala: {
    version: '0.0.7',
    integrity: 'sha512-ZORuIKsydtYB0oLaD73tjnZe7LECaam1JCqa4Mc/gzhhYA7AwCmqbPRj0S9PdSOP65orWDbwYu5wroBnGXxG1Q==',
  },
  swift: {
    version: '0.0.8',
    integrity: 'sha512-v+pLafFzXQJ/yTgmOclSzBDX+actORUqrAL0+fJkHlvnbYARxXXKoo4bonuWlzLjp+gOLP/Liuvhb4FlWgPFXA==',
  },
  yaml: {
    version: '0.0.6',
    integrity: 'sha512-r/gVR+Tomr2eR8P7VoNW+L2brhQGjQC9IGOk6oAVEshN9b0/4molI3bvY309GnGVF0ZPTT5CmY32T8EtUJsPwA==',
  },
};
